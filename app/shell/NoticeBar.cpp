#include "app/shell/NoticeBar.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QAccessible>
#include <QEvent>

#include <algorithm>

namespace quarters {

NoticeBar::NoticeBar(QWidget* parent) : Card(parent), m_label(withName("notice", makeRemark(TextRole::Body)))
{
    QPalette raised;
    raised.setBrush(QPalette::Mid, Qt::gray);
    setPalette(raised);
    layOutColumn(this, 0, {m_label}, {18, 8, 18, 8});
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &NoticeBar::showLines);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::post(const QString& text)
{
    constexpr int mostLines = 8;
    constexpr int msALetter = 70;
    const QStringList lines = text.split(u'\n').mid(0, mostLines);
    const QDeadlineTimer shownUntil(2500 + msALetter * lines.join(u' ').size());
    for (const QString& line : lines) {
        m_lines.removeIf([&](const Line& earlier) { return earlier.text == line; });
        m_lines << Line{line, shownUntil};
    }
    m_lines.remove(0, std::max<qsizetype>(0, m_lines.size() - mostLines));
    showLines();
    QAccessibleEvent alert(m_label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::showLines()
{
    m_lines.removeIf([](const Line& line) { return line.shownUntil.hasExpired(); });
    if (m_lines.empty()) {
        hide();
        return;
    }
    QStringList texts;
    for (const Line& line : std::as_const(m_lines))
        texts << line.text;
    m_label->setText(texts.join(u'\n'));
    place();
    show();
    raise();
    const Line& firstToGo = *std::ranges::min_element(m_lines, std::less(), &Line::shownUntil);
    m_timer.start(static_cast<int>(firstToGo.shownUntil.remainingTime()));
}

void NoticeBar::place()
{
    const int textWidth = m_label->fontMetrics().size(0, m_label->text()).width();
    const int width = std::min({textWidth + zoomed(44), zoomed(680), parentWidget()->width() - 40});
    // It lies over the empty part of the menu bar, where one line hides nothing of the page.
    setGeometry((parentWidget()->width() - width) / 2, 2, width, heightForWidth(width));
}

void NoticeBar::mousePressEvent(QMouseEvent* /*event*/)
{
    m_lines.clear();
    hide();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    else if (event->type() == QEvent::LayoutRequest && !isHidden())
        raise(); // A dock that has just appeared would otherwise cover it.
    return false;
}

} // namespace quarters
