#include "app/features/lan/HostPage.h"

#include "app/net/Names.h"
#include "app/ui/render/Playfield.h"
#include "editor/text/Translated.h"

namespace quarters::lan {

HostPage::HostPage(Services& services, MatchPlan plan)
    : ConnectPage(services, tr("Host a LAN game"))
    , m_plan(std::move(plan))
{
    setObjectName("hostPage");
    m_otherPort->setObjectName("otherPort");
    addContent(makeContent(), {m_otherPort});
    connect(m_otherPort, &QPushButton::clicked, this, [this] { listen(0); });
    connect(&services.settings, &Settings::changed, this, [this] {
        if (m_host != nullptr)
            m_host->setName(playerName());
    });
    listen(services.launch.port.value_or(defaultPort));
}

QLayout* HostPage::makeContent()
{
    auto* arena = new Playfield(services().look);
    arena->setFraming(Playfield::Framing::Picture);
    arena->display(Match(m_plan.setup));

    QLabel* game
        = makeLabel(describe(m_plan.setup.game->title, plainName(m_plan.presetName, maxPresetNameLength)),
                    TextRole::Heading);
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

void HostPage::listen(quint16 port)
{
    constexpr int maxShown = 6;
    QStringList addresses;
    try {
        m_host = new Host(network(), m_plan, playerName(), port, this);
        connect(m_host, &Host::guestJoined, this, &ConnectPage::met);
        for (const Endpoint& endpoint : m_host->endpoints())
            addresses << endpoint.toString();
        showActivity(
            tr("Waiting for a player…"),
            tr("On the other computer, choose Join. If this game is not listed there, type the address."));
    } catch (const Refusal& refusal) {
        showProblem(tr("Cannot host"), translated(refusal.problems()));
    }
    m_addressCaption->setHidden(addresses.isEmpty());
    m_addresses->setText(addresses.value(0));
    m_moreAddresses->setText(addresses.mid(1, maxShown - 1).join(u'\n'));

    setFocusProxy(m_host == nullptr ? m_otherPort : nullptr);
    setFocus();
    m_otherPort->setHidden(m_host != nullptr);
}

} // namespace quarters::lan
