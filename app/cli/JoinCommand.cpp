#include "app/cli/Commands.h"
#include "app/cli/LanMatch.h"
#include "app/net/HostFinder.h"
#include "app/net/JoinAttempt.h"

#include <algorithm>

namespace quarters::cli {

namespace {

lan::Endpoint discoverHost(const lan::Network& network)
{
    printNote("Looking for a host.");
    const lan::HostFinder finder(network);
    const auto& hosts = finder.hosts();
    const auto firstOpen = [&] { return std::ranges::find_if(hosts, &lan::FoundHost::isOpen); };
    QEventLoop search;
    QObject::connect(&finder, &lan::HostFinder::changed, &search, [&] {
        if (firstOpen() != hosts.end())
            search.quit();
    });
    QTimer::singleShot(network.timing().silence + network.timing().search / 2, &search, &QEventLoop::quit);
    search.exec();
    if (hosts.empty())
        throw Refusal(Text::literal("No host was found on the network. Start one, or give its address."));
    // One that cannot be joined is tried all the same, so that it can say why.
    return firstOpen() != hosts.end() ? firstOpen()->endpoint : hosts.front().endpoint;
}

void runJoin(const Invocation& invocation)
{
    if (invocation.has("watch") == invocation.has("player"))
        throw UsageError(
            QStringLiteral("Give a --player KIND for each seat that this side takes, or else --watch."));
    LanMatch match(invocation, invocation.games()); // Which of them it will be is the host's choice.
    const QString typed = invocation.argument(0);
    const lan::Endpoint host = typed.isEmpty() ? discoverHost(match.network())
                                               : readTyped([&] { return lan::Endpoint::parse(typed); });
    printNote("Joining " + host.toString().toStdString());

    const lan::JoinAttempt guest(match.network(), invocation.games(), host, match.hello(),
                                 match.signupSource());
    QObject::connect(&guest, &lan::JoinAttempt::waitingForHost,
                     [] { printNote("Waiting for the host to let this computer in."); });
    QObject::connect(&guest, &lan::JoinAttempt::entered,
                     [&](lan::RoomClient* client) { match.takePart(client); });
    QObject::connect(&guest, &lan::JoinAttempt::failed, [&](const QString& cause) { match.fail(cause); });
    match.run();
}

} // namespace

Command joinCommand()
{
    return {
        "join",
        {"[HOST[:PORT]]"},
        "Join that host, or the first one found, play one match or a whole cup, and print each result line.",
        lanOptions + QList<Option>{{"watch", {}, "Take no seat, and print the players' result line."}},
        runJoin};
}

} // namespace quarters::cli
