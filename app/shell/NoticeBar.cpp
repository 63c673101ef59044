#include "app/shell/NoticeBar.h"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>

namespace quarters {

NoticeBar::NoticeBar(QWidget* parent) : Card(parent), m_label(makeLabel({}))
{
    QPalette raised;
    raised.setBrush(QPalette::Mid, Qt::gray);
    setPalette(raised);
    m_label->setObjectName("notice");
    m_label->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 8, 18, 8);
    row->addWidget(m_label);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::post(const QString& text)
{
    constexpr int mostLines = 8;
    QStringList lines = isHidden() ? QStringList() : m_label->text().split(u'\n');
    lines << text.split(u'\n').mid(0, mostLines);
    lines.removeDuplicates();
    m_label->setText(lines.mid(std::max<qsizetype>(0, lines.size() - mostLines)).join(u'\n'));
    place();
    show();
    raise();
    constexpr int msALetter = 70;
    m_timer.start(2500 + msALetter * static_cast<int>(m_label->text().size()));
    QAccessibleEvent alert(m_label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::place()
{
    const int textWidth = m_label->fontMetrics().size(0, m_label->text()).width();
    const int width = std::min({textWidth + 44, 680, parentWidget()->width() - 40});
    // Over the empty part of the menu bar, where one line hides nothing of a page.
    setGeometry((parentWidget()->width() - width) / 2, 2, width, heightForWidth(width));
}

void NoticeBar::mousePressEvent(QMouseEvent* /*event*/)
{
    hide();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

} // namespace quarters
