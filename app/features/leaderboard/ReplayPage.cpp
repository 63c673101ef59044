#include "app/features/leaderboard/ReplayPage.h"

#include "app/features/leaderboard/ResultTexts.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/scores/ReplayCheck.h"
#include "app/ui/input/PhysicalKey.h"
#include "app/ui/look/KeyHints.h"
#include "editor/text/Translated.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace quarters {

namespace {

constexpr int ticksASkip = 5 * ticksPerSecond;

QString describeGame(const PlayedGame& game)
{
    const MatchPlan& plan = game.replay.plan;
    const MatchFormat format = plan.setup.format();
    const auto& scores = game.status.scores;
    const Text result = format.seats > 1
        ? Text::literal("%1 : %2").arg(scores[0]).arg(scores[1])
        : resultText({.score = scores[0], .ticks = game.replay.ticks}, format.ranking);
    return translated(Text::literal("%1  ·  %2").arg(plan.setup.game->title).arg(result));
}

} // namespace

ReplayPage::ReplayPage(Look& look, GameList games)
    : m_look(look)
    , m_games(std::move(games))
    , m_title(makeLabel({}, TextRole::Heading))
    , m_detail(makeLabel({}, TextRole::Muted))
    , m_enter(makePrimaryButton(tr("Add to leaderboard")))
    , m_playfield(new Playfield(look))
    , m_time(makeLabel({}))
{
    setObjectName("replayPage");
    setFocusPolicy(Qt::StrongFocus);
    QSizePolicy keepsItsPlace = m_playfield->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_playfield->setSizePolicy(keepsItsPlace);
    auto* hints = new KeyHints(Qt::AlignHCenter);
    hints->setHints({{{keyLabel(Qt::Key_Space)}, tr("Play or pause")},
                     {{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Seek")},
                     {{QStringLiteral(","), QStringLiteral(".")}, tr("One frame")},
                     {{keyLabel(Qt::Key_Up), keyLabel(Qt::Key_Down)}, tr("Speed")},
                     {{keyLabel(Qt::Key_Escape)}, tr("Back")}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 12, 22, 10);
    column->setSpacing(8);
    column->addLayout(makeHeader());
    column->addWidget(m_playfield, 1);
    column->addLayout(makeTransport());
    column->addWidget(hints);

    connect(&m_player, &ReplayPlayer::changed, this, &ReplayPage::showPosition);
    connect(&m_player, &ReplayPlayer::happened, m_playfield, &Playfield::react);
    connect(&m_player, &ReplayPlayer::happened, this, &ReplayPage::sounded);
}

QLayout* ReplayPage::makeHeader()
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    m_title->setObjectName("replayTitle");
    m_detail->setObjectName("replayDetail");
    for (QLabel* label : {m_title, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_names[seat] = new QLineEdit;
        m_names[seat]->setObjectName(QString("importName%1").arg(seat + 1));
        m_names[seat]->setAccessibleName(tr("Name of player %1").arg(seat + 1));
        m_names[seat]->setMaxLength(maxNameLength);
        m_names[seat]->setMaximumWidth(170);
        connect(m_names[seat], &QLineEdit::returnPressed, this, &ReplayPage::enter);
        row->addWidget(m_names[seat]);
    }
    m_enter->setObjectName("enterReplay");
    connect(m_enter, &QPushButton::clicked, this, &ReplayPage::enter);
    row->addWidget(m_enter);
    QPushButton* back = makeButton(tr("Back"));
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &ReplayPage::backRequested);
    row->addWidget(back);
    return row;
}

QLayout* ReplayPage::makeTransport()
{
    auto* back = new TransportButton("stepBack");
    auto* forward = new TransportButton("stepForward");
    back->setSign(TransportButton::Sign::StepBack, tr("One frame back"));
    forward->setSign(TransportButton::Sign::StepForward, tr("One frame on"));
    connect(back, &QToolButton::clicked, this, [this] { stepFrame(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { stepFrame(1); });
    connect(m_playPause, &QToolButton::clicked, this, [this] { m_player.setPlaying(!m_player.isPlaying()); });

    m_position->setObjectName("position");
    m_position->setAccessibleName(tr("Position"));
    m_position->setFocusPolicy(Qt::TabFocus);
    m_position->setSingleStep(ticksASkip);
    m_position->setPageStep(6 * ticksASkip);
    connect(m_position, &QSlider::valueChanged, this, [this](int tick) { m_player.seek(tick); });
    m_time->setObjectName("replayTime");
    m_time->setAlignment(Qt::AlignCenter);

    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const int speed : ReplayPlayer::speeds)
        m_speed->addItem(QLocale().toString(static_cast<double>(speed) / ReplayPlayer::realSpeed) + u'×',
                         speed);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_player.setSpeed(m_speed->currentData().toInt()); });

    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{back, m_playPause, forward, m_position, m_time, m_speed})
        row->addWidget(widget);
    return row;
}

void ReplayPage::load(std::string file, const QString& title, Source source)
{
    unload();
    m_title->setText(title);
    m_detail->setText(tr("Checking the replay…"));
    m_isCancelled = std::make_shared<std::atomic<bool>>();
    CheckLimits limits{.isCancelled = [isCancelled = m_isCancelled] { return isCancelled->load(); }};
    if (source == Source::Leaderboard)
        limits.effort.reset();
    m_checker.run(
        this,
        [this, file = std::move(file), limits, source] {
            return [this, limits, source,
                    timeline
                    = std::make_shared<const Timeline>(checkReplay(readReplay(file, m_games), limits))] {
                if (!limits.isCancelled())
                    start(timeline, source);
            };
        },
        [this, limits, title](const Problems& problems) {
            if (!limits.isCancelled())
                emit refused(tr("Cannot play the replay \"%1\".").arg(title) + u'\n' + translated(problems));
        });
}

void ReplayPage::unload()
{
    *m_isCancelled = true;
    m_player.load(nullptr);
    m_playfield->hide();
    m_enter->hide();
    for (QLineEdit* field : m_names)
        field->hide();
}

void ReplayPage::start(const std::shared_ptr<const Timeline>& timeline, Source source)
{
    m_game = {timeline->replay(), timeline->result()};
    const MatchPlan& plan = m_game.replay.plan;
    if (isVisible())
        m_look.setAccent(plan.setup.game->accent);
    m_detail->setText(describeGame(m_game));
    for (int seat = 0; seat < maxSeats; ++seat)
        m_names[seat]->setText(tidyName(QString::fromStdString(m_game.replay.names[seat])));
    for (const Entry& result : source == Source::File ? m_game.results() : Entries()) {
        m_names[result.player.seat]->setPlaceholderText(result.player.shownName(*plan.setup.game));
        m_names[result.player.seat]->show();
        m_enter->show();
    }
    const QString length = translated(Text::duration(m_game.replay.ticks, 2));
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(length + " / " + length) + 16);
    m_position->setRange(0, static_cast<int>(m_game.replay.ticks));
    m_speed->setCurrentIndex(m_speed->findData(ReplayPlayer::realSpeed));
    m_playfield->show();
    m_player.load(timeline);
    m_player.setPlaying(isVisible());
}

void ReplayPage::showPosition()
{
    if (m_player.isPlaying())
        m_playPause->setSign(TransportButton::Sign::Pause, tr("Pause"));
    else
        m_playPause->setSign(TransportButton::Sign::Play, tr("Play"));
    const Playback* playback = m_player.playback();
    if (playback == nullptr) {
        m_time->clear();
        return;
    }
    const Ticks tick = playback->match().ticks();
    const int decimals = m_player.isPlaying() ? 0 : 2;
    m_playfield->display(playback->match());
    m_time->setText(translated(Text::literal("%1 / %2")
                                   .arg(Text::duration(tick, decimals))
                                   .arg(Text::duration(playback->replay().ticks, decimals))));
    const QSignalBlocker notASeek(m_position);
    if (!m_position->isSliderDown())
        m_position->setValue(static_cast<int>(tick));
}

void ReplayPage::stepFrame(int direction)
{
    m_player.setPlaying(false);
    m_player.skip(direction);
}

void ReplayPage::enter()
{
    std::ranges::transform(m_names, m_game.names.begin(), &QLineEdit::text);
    emit entryRequested(m_game);
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    switch (const int key = shortcutKeyOf(*event)) {
    case Qt::Key_Space:
    case Qt::Key_P:
        if (!event->isAutoRepeat())
            m_playPause->click();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        m_player.skip(key == Qt::Key_Left ? -ticksASkip : ticksASkip);
        break;
    case Qt::Key_Comma:
    case Qt::Key_Period:
        stepFrame(key == Qt::Key_Comma ? -1 : 1);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_speed->setCurrentIndex(
            std::clamp(m_speed->currentIndex() + (key == Qt::Key_Up ? 1 : -1), 0, m_speed->count() - 1));
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        m_player.seek(key == Qt::Key_Home ? 0 : Replay::maxTicks);
        break;
    default:
        event->ignore();
    }
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    m_player.setPlaying(false);
}

} // namespace quarters
