#include "app/cli/Commands.h"
#include "app/cli/LanMatch.h"
#include "app/cli/RulesOptions.h"
#include "app/net/Host.h"

namespace quarters::cli {

namespace {

void runHost(const Invocation& invocation)
{
    const GameDefinition& game
        = invocation.argument(0).isEmpty() ? firstLanGame(invocation.games()) : invocation.game(0);
    LanMatch match(invocation, {&game});
    const auto port
        = static_cast<quint16>(invocation.number("port", 0, UINT16_MAX).value_or(lan::defaultPort));
    MatchPlan plan = planFrom(invocation, game);
    const lan::Player player = match.player(game);
    plan.lineup[lan::hostSeat] = player.kind;

    const lan::Host host(match.network(), plan, QString::fromStdString(player.name), port);
    for (const lan::Endpoint& endpoint : host.endpoints())
        printNote("Listening on " + endpoint.toString().toStdString());
    QObject::connect(
        &host, &lan::Host::guestJoined, &host, [&](lan::Peer* peer) { match.playAgainst(peer); },
        Qt::SingleShotConnection);
    match.run();
}

} // namespace

Command hostCommand()
{
    const QList<Option> own{{"port", "N", "Listen on this port instead of 19760. 0 picks a free one."}};
    return {"host",
            {"[GAME]"},
            "Wait for a guest on the LAN, play one match and print its result line.",
            rulesOptions + own + lanOptions,
            runHost};
}

} // namespace quarters::cli
