#include "app/features/editing/Preview.h"

#include "editor/widgets/Layouts.h"

#include <QCheckBox>

namespace quarters {

Preview::Preview(const Look& look, const GameDefinition& game, const RulesPane& pane)
    : m_game(game)
    , m_pane(pane)
    , m_playfield(withName("preview", new Playfield(look)))
{
    auto* plays = withName("computerPlays", new QCheckBox(tr("Let the computer play")));
    setFocusProxy(plays);
    connect(plays, &QCheckBox::toggled, this, [this](bool on) {
        m_demo->setPlaying(on);
        if (!on && m_demo->setup() != nullptr)
            m_demo->load(Setup::of(m_game, m_demo->setup()->rules, 1));
    });

    QBoxLayout* bar = makeRow({plays, {m_notice, 1}});
    bar->insertSpacing(1, 16);
    layOutColumn(this, -1, {bar, {m_playfield, 1}});
    connect(&pane, &RulesPane::testRulesChanged, this, &Preview::refresh);
}

void Preview::refresh()
{
    if (!isVisible())
        return;
    const Setup setup = Setup::of(m_game, m_pane.rulesForTestPlay(), 1);
    const bool isPlayable = setup.problems().empty();
    m_notice->setText(isPlayable ? QString() : tr("The preview waits until the problems are mended."));
    if (isPlayable && (m_demo->setup() == nullptr || m_demo->setup()->rules != setup.rules))
        m_demo->load(setup);
}

} // namespace quarters
