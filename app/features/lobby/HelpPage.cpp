#include "app/features/lobby/HelpPage.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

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
                 {makeLabel(tr("How to play"), TextRole::Caption), m_title, m_text, m_gameKeys,
                  makeLabel(tr("In every game"), TextRole::Caption), commonKeys, makeRow({spareRoom, back})},
                 {32, 26, 32, 26});

    auto* grid = new QGridLayout(this);
    grid->addWidget(card, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 1);
    for (const int index : {0, 1, 2})
        grid->setColumnStretch(index, index == 1 ? 100 : 1);
}

void HelpPage::showEvent(QShowEvent* /*event*/)
{
    const MatchPlan plan = m_shell.planOnScreen();
    const Seating seating = Seating::of(plan);
    m_title->setText(translated(plan.setup.game->title));
    m_text->setText(translated(plan.setup.game->howToPlay));
    m_gameKeys->setHints(m_shell.services().input.hints(
        seating.places.empty() || isLan(plan.origin) ? Seating::alone(plan.setup, 0) : seating));
}

} // namespace quarters
