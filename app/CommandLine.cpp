#include "app/CommandLine.h"

#include "gamecore/base/Words.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <algorithm>

namespace quarters {

namespace {

constexpr auto usage = R"(Usage: quarters [GAME] [--preset NAME|FILE] [--seed N]
       quarters FILE
       quarters --host [--port N]
       quarters --join HOST[:PORT]
Opens the lobby, starts a game, or opens a preset or a replay.

Games: %1.

Options:
  --preset NAME|FILE  Play by this preset instead of the default one.
  --seed N            Seed the game's chance. Such games are ranked apart.
  --host              Host a match on the LAN.
  --port N            Host on this port.
  --join HOST[:PORT]  Join a match on the LAN.
  --bind ADDRESS      Confine hosting, joining and discovery to this address.
  --help              Show this help.
  --version           Show the version.)";

EarlyExit wrongUsage(const QString& cause)
{
    return {2, cause + QStringLiteral("\nSee quarters --help.")};
}

} // namespace

std::variant<LaunchOptions, EarlyExit> parseCommandLine(const QStringList& words, const GameList& games)
{
    std::vector<std::string> ids(games.size());
    std::ranges::transform(games, ids.begin(), &GameDefinition::id);

    QCommandLineParser parser;
    for (const char* name : {"preset", "seed", "port", "join", "bind"})
        parser.addOption({name, {}, "value"});
    parser.addOptions({QCommandLineOption("host"), QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption(QStringList{"v", "version"})});
    if (!parser.parse(words))
        return wrongUsage(parser.errorText());
    if (parser.isSet("help"))
        return EarlyExit{0, QString(usage).arg(QString::fromStdString(joined(ids)))};
    if (parser.isSet("version"))
        return EarlyExit{0, "quarters " + QCoreApplication::applicationVersion()};

    LaunchOptions options{.preset = parser.value("preset"),
                          .host = parser.isSet("host"),
                          .join = parser.value("join"),
                          .bind = parser.value("bind")};
    const QStringList arguments = parser.positionalArguments();
    const std::string named = arguments.value(0).toStdString();
    if (arguments.size() > 1)
        return wrongUsage("Name one game or one file.");
    if (std::ranges::count(ids, folded(named)) > 0)
        options.game = arguments.front();
    else if (QFileInfo::exists(arguments.value(0)))
        options.file = arguments.front();
    else if (!arguments.isEmpty())
        return wrongUsage(QString::fromStdString("There is no game or file \"" + named + "\". "
                                                 + suggestionFor(named, ids).english()));

    if (parser.isSet("seed")) {
        options.seed = parseWholeNumber(parser.value("seed").toStdString());
        if (!options.seed || options.game.isEmpty())
            return wrongUsage("--seed takes a whole number from 0, and goes with the name of a game.");
    }
    if (parser.isSet("port")) {
        const auto port = parseWholeNumber(parser.value("port").toStdString());
        if (!port || *port > UINT16_MAX || !options.host)
            return wrongUsage("--port takes a whole number from 0 to 65535, and goes with --host.");
        options.port = static_cast<quint16>(*port);
    }
    if (options.host && parser.isSet("join"))
        return wrongUsage("Either --host or --join, not both.");
    return options;
}

} // namespace quarters
