#include "app/features/lan/HostPage.h"

#include "app/net/Names.h"
#include "app/ui/render/Playfield.h"
#include "editor/text/Translated.h"

namespace quarters::lan {

HostPage::HostPage(Services& services, const MatchPlan& plan) : ConnectPage(services, tr("Host a LAN game"))
{
    setObjectName("hostPage");
    m_otherPort->setObjectName("otherPort");
    addContent(makeContent(plan), {m_otherPort});
    connect(m_otherPort, &QPushButton::clicked, this, &HostPage::otherPortWanted);
}

QLayout* HostPage::makeContent(const MatchPlan& plan)
{
    auto* arena = new Playfield(services().look);
    arena->setFraming(Playfield::Framing::Picture);
    arena->display(Match(plan.setup));

    QLabel* game = makeLabel(
        describe(plan.setup.game->title, plainName(plan.presetName, maxPresetNameLength)), TextRole::Heading);
    game->setWordWrap(true);
    m_addresses->setObjectName("lanAddress");
    auto* facts = new QVBoxLayout;
    facts->setSpacing(4);
    facts->addWidget(makeLabel(tr("Game"), TextRole::Caption));
    facts->addWidget(game);
    facts->addSpacing(14);
    facts->addWidget(m_addressCaption);
    for (QLabel* label : {m_addresses, m_moreAddresses}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        facts->addWidget(label);
    }
    facts->addStretch();

    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    row->addWidget(arena, 1);
    row->addLayout(facts, 1);
    return row;
}

void HostPage::showHost(const Host* host, const Problems& problems)
{
    constexpr int maxShown = 6;
    QStringList addresses;
    if (host != nullptr) {
        for (const Endpoint& endpoint : host->endpoints())
            addresses << endpoint.toString();
        showActivity(
            tr("Waiting for a player…"),
            tr("On the other computer, choose Join. If this game is not listed there, type the address."));
    } else {
        showProblem(tr("Cannot host"), translated(problems));
    }
    m_addressCaption->setHidden(addresses.isEmpty());
    m_addresses->setText(addresses.value(0));
    m_moreAddresses->setText(addresses.mid(1, maxShown - 1).join(u'\n'));

    setFocusProxy(host == nullptr ? m_otherPort : nullptr);
    setFocus();
    m_otherPort->setHidden(host != nullptr);
}

} // namespace quarters::lan
