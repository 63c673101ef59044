#include "app/features/lobby/HelpPage.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QScrollArea>

namespace quarters {

HelpPage::HelpPage(Shell& shell)
    : m_shell(shell)
    , m_title(withName("helpTitle", makeLabel({}, TextRole::Title)))
    , m_text(makeRemark(TextRole::Body))
{
    setObjectName("helpPage");
    m_title->setForegroundRole(QPalette::Link);
    const auto chord = [](QKeyCombination keys) {
        return QStringList{QKeySequence(keys).toString(QKeySequence::NativeText)};
    };
    auto* commonKeys = new KeyHints;
    commonKeys->setHints({{chord(Qt::Key_P), tr("Pause")},
                          {chord(Qt::Key_R), tr("Restart")},
                          {chord(Qt::Key_M), tr("Mute")},
                          {chord(Qt::Key_Escape), tr("Back")},
                          {chord(Qt::Key_F11), tr("Full screen")},
                          {chord(Qt::CTRL | Qt::Key_E), tr("Editor")},
                          {chord(Qt::CTRL | Qt::Key_L), tr("Leaderboard")}});
    QPushButton* back = makePrimaryButton(tr("Back"));
    connect(back, &QPushButton::clicked, this, &HelpPage::backRequested);
    setFocusProxy(back);

    auto* card = new Card;
    card->setMaximumWidth(zoomed(700));
    layOutColumn(card, 14,
                 {makeLabel(tr("How to play"), TextRole::Caption), m_title, m_text, m_gameKeys, m_padCaption,
                  m_padButtons, makeLabel(tr("In every game"), TextRole::Caption), commonKeys,
                  makeRow({spareRoom, back})},
                 {32, 26, 32, 26});

    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->addWidget(card, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 1);
    for (const int index : {0, 1, 2})
        grid->setColumnStretch(index, index == 1 ? 100 : 1);
    auto* scroll = new QScrollArea; // Two people's keys and gamepads can outgrow a small window.
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(sheet);
    layOutColumn(this, 0, {scroll});

    for (const auto change : {&Gamepads::pluggedIn, &Gamepads::unplugged})
        connect(&shell.services().pads, change, this, &HelpPage::showBindings);
}

void HelpPage::showEvent(QShowEvent* /*event*/)
{
    const GameDefinition& game = *m_shell.planOnScreen().setup.game;
    m_title->setText(translated(game.title));
    m_text->setText(translated(game.howToPlay));
    showBindings();
}

/// Who sits where decides whose gamepad buttons count, and a party's seating is known only to its game.
Seating HelpPage::seatingIn(const MatchPlan& plan) const
{
    const Matches& matches = m_shell.services().matches;
    const LocalDriver* playing = matches.localGame();
    const Setup* played = playing != nullptr ? &playing->session().plan().setup : nullptr;
    const bool isBeingPlayed = played != nullptr && played->game == plan.setup.game
        && played->seed == plan.setup.seed && played->rules == plan.setup.rules;
    const Seating seating = isBeingPlayed ? playing->seating() : matches.seatingFor(plan);
    return seating.places.empty() || isLan(plan.origin) ? Seating::alone(plan.setup, 0) : seating;
}

void HelpPage::showBindings()
{
    const Services& services = m_shell.services();
    const Seating seating = seatingIn(m_shell.planOnScreen());
    m_gameKeys->setHints(services.input.hints(seating, LocalInput::Device::Keyboard));
    m_gameKeys->setVisible(!m_gameKeys->hints().empty());

    std::vector<KeyHint> hints = services.input.hints(seating, LocalInput::Device::Gamepad);
    const bool showsPads = services.pads.hasAny() && !hints.empty();
    hints.push_back({{labelOf(PadButton::Start)}, tr("Pause")});
    hints.push_back({{labelOf(PadButton::Back)}, tr("Back")});
    m_padButtons->setHints(std::move(hints));
    m_padCaption->setVisible(showsPads);
    m_padButtons->setVisible(showsPads);
}

} // namespace quarters
