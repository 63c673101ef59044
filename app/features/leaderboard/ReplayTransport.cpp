#include "app/features/leaderboard/ReplayTransport.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Icons.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>

namespace quarters {

namespace {

constexpr int ticksASkip = 5 * ticksPerSecond;

QToolButton* withGlyph(QToolButton* button, const char* name, Glyph glyph, const QString& meaning)
{
    button->setObjectName(name);
    button->setFixedSize(zoomed(QSize(40, 34)));
    button->setIcon(iconOf(glyph));
    button->setAccessibleName(meaning);
    button->setToolTip(meaning);
    return button;
}

} // namespace

ReplayTransport::ReplayTransport(MatchPage& page, ReplayDriver& driver) : m_driver(driver)
{
    QToolButton* back = withGlyph(new QToolButton, "stepBack", Glyph::StepBack, tr("One frame back"));
    QToolButton* forward = withGlyph(new QToolButton, "stepForward", Glyph::StepForward, tr("One frame on"));
    m_position->setObjectName("position");
    m_position->setAccessibleName(tr("Position"));
    m_position->setSingleStep(ticksASkip);
    m_position->setPageStep(6 * ticksASkip);
    m_time->setObjectName("replayTime");
    m_time->setAlignment(Qt::AlignCenter);
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    for (const int speed : ReplayDriver::speeds)
        m_speed->addItem(QLocale().toString(static_cast<double>(speed) / ReplayDriver::realSpeed) + u'×',
                         speed);
    m_speed->setCurrentIndex(m_speed->findData(driver.speed()));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 6, 22, 6);
    for (QWidget* widget : QWidgetList{back, m_playPause, forward, m_position, m_time, m_speed}) {
        widget->setFocusPolicy(widget == m_time ? Qt::NoFocus
                                                : Qt::TabFocus); // After a click, the keys still work.
        row->addWidget(widget);
    }
    page.area().addFooter(this);
    page.installEventFilter(this);

    connect(back, &QToolButton::clicked, this, [this] { stepFrame(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { stepFrame(1); });
    connect(m_playPause, &QToolButton::clicked, this,
            [&driver] { driver.setPaused(driver.phase() == Driver::Phase::Playing); });
    connect(m_position, &QSlider::valueChanged, &driver, &ReplayDriver::seek);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_driver.setSpeed(m_speed->currentData().toInt()); });
    connect(&driver, &Driver::changed, this, &ReplayTransport::showState);
    connect(&page, &MatchPage::displayed, this, &ReplayTransport::showPosition);
    showState();
}

void ReplayTransport::showState()
{
    const bool isPlaying = m_driver.phase() == Driver::Phase::Playing;
    withGlyph(m_playPause, "playPause", isPlaying ? Glyph::Pause : Glyph::Play,
              isPlaying ? tr("Pause") : tr("Play"));
    const Ticks ticks = m_driver.timeline() != nullptr ? m_driver.timeline()->replay().ticks : 0;
    const QString length = translated(Text::duration(ticks, 2));
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(length + " / " + length) + 16);
    m_position->setRange(0, static_cast<int>(ticks));
}

void ReplayTransport::showPosition()
{
    if (m_driver.timeline() == nullptr)
        return;
    const int decimals = m_driver.phase() == Driver::Phase::Playing ? 0 : 2;
    m_time->setText(translated(Text::literal("%1 / %2")
                                   .arg(Text::duration(m_driver.position(), decimals))
                                   .arg(Text::duration(m_driver.timeline()->replay().ticks, decimals))));
    const QSignalBlocker notASeek(m_position);
    if (!m_position->isSliderDown())
        m_position->setValue(static_cast<int>(m_driver.position()));
}

void ReplayTransport::stepFrame(int direction)
{
    m_driver.setPaused(true);
    m_driver.seek(m_driver.position() + direction);
}

bool ReplayTransport::eventFilter(QObject* /*page*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const Qt::Key key = shortcutKeyOf(press);
    if (key == Qt::Key_Space && !press.isAutoRepeat())
        m_playPause->click();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_driver.seek(m_driver.position() + (key == Qt::Key_Left ? -ticksASkip : ticksASkip));
    else if (key == Qt::Key_Comma || key == Qt::Key_Period)
        stepFrame(key == Qt::Key_Comma ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_speed->setCurrentIndex(
            std::clamp(m_speed->currentIndex() + (key == Qt::Key_Up ? 1 : -1), 0, m_speed->count() - 1));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_driver.seek(key == Qt::Key_Home ? 0 : Replay::maxTicks);
    else
        return false;
    event->accept();
    return true;
}

} // namespace quarters
