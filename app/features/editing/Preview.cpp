#include "app/features/editing/Preview.h"

#include "editor/widgets/Parts.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace quarters {

Preview::Preview(const Look& look, const GameDefinition& game, const RulesPane& pane)
    : m_game(game)
    , m_pane(pane)
    , m_playfield(new Playfield(look))
    , m_demo(new Demo(*m_playfield))
    , m_notice(makeRemark(TextRole::Problem))
{
    m_playfield->setObjectName(QStringLiteral("preview"));
    auto* plays = new QCheckBox(tr("Let the computer play"));
    plays->setObjectName(QStringLiteral("computerPlays"));
    setFocusProxy(plays);
    connect(plays, &QCheckBox::toggled, this, [this](bool on) {
        m_demo->setPlaying(on);
        if (!on && m_demo->setup() != nullptr)
            m_demo->load(Setup::of(m_game, m_demo->setup()->rules, 1));
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(plays);
    bar->addSpacing(16);
    bar->addWidget(m_notice, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(m_playfield, 1);

    connect(&pane, &RulesPane::testRulesChanged, this, &Preview::refresh);
}

void Preview::showEvent(QShowEvent* /*event*/)
{
    refresh();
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
