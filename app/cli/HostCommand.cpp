#include "app/cli/Commands.h"
#include "app/cli/LanMatch.h"
#include "app/cli/RulesOptions.h"
#include "app/net/Host.h"

namespace quarters::cli {

namespace {

void runHost(const Invocation& invocation)
{
    const GameDefinition& game
        = invocation.argument(0).isEmpty() ? defaultLanGame(invocation.games()) : invocation.game(0);
    LanMatch match(invocation, {&game});
    const auto port
        = static_cast<quint16>(invocation.number("port", 0, UINT16_MAX).value_or(lan::defaultPort));
    const MatchPlan plan = planFrom(invocation, game);
    refuseIfAny(plan.setup.problems());
    const int seats = plan.setup.format().seats;
    if (!invocation.has("player"))
        throw UsageError(QStringLiteral("Give a --player KIND for each seat that this side takes."));
    if (seats < 2)
        throw Refusal(
            Text::literal("%1 cannot be played over the LAN with these rules: they have no second seat.")
                .arg(game.title));
    if (std::ssize(invocation.values("player")) > seats)
        throw UsageError(
            QStringLiteral("These rules have only %1 seats. Give fewer --player, or --set players=N.")
                .arg(seats));
    lan::Host host(match.network(), invocation.games(), plan, party::HostRoom::Seats::Fixed,
                   match.signupSource(), port);
    host.setOutsiders(invocation.has("open") ? lan::Outsiders::LetIn : lan::Outsiders::Refuse);
    for (const lan::Endpoint& endpoint : host.endpoints())
        printNote("Listening on " + endpoint.toString().toStdString());
    QObject::connect(&host, &lan::Host::otherVersionRefused, [](const QString& cause) {
        printNote("Somebody could not join. " + cause.toStdString());
    });
    QObject::connect(&host, &lan::Host::outsiderRefused, [](const lan::Caller& caller) {
        printNote("Turned away a caller at " + caller.address.toString().toStdString()
                  + ", which is outside this computer's networks. --open lets such callers in.");
    });
    match.takePart(&host.server().client());
    match.waitForGuestsOf(host.server());
    match.run();
}

} // namespace

Command hostCommand()
{
    const QList<Option> own{{"port", "N", "Listen on this port instead of 19760. 0 picks a free one."},
                            {"open", {}, "Also let in callers from beyond this computer's own networks."}};
    return {"host",
            {"[GAME]"},
            "Wait on the LAN until guests fill the other seats, play one match and print its result line.",
            rulesOptions + own + lanOptions,
            runHost};
}

} // namespace quarters::cli
