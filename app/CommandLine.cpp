#include "app/CommandLine.h"

#include "app/options/Invocation.h"
#include "app/store/files/Files.h"
#include "gamecore/base/Words.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace quarters {

namespace {

constexpr auto usage = R"(Usage: quarters [GAME] [--preset NAME|FILE] [--seed N] [--player KIND]...
       quarters [--open] FILE|CODE
       quarters --host [--port N]
       quarters --join HOST[:PORT]
Opens the lobby, starts a game, or opens a level, a pack or a replay.
Qt's own options, such as -platform, work too.

Games: %1.)";

/// QApplication takes these out of the command line, but only once it has a display.
QStringList withoutQtOptions(const QStringList& words)
{
    static const QStringList withValue{"platform",      "platformpluginpath",
                                       "platformtheme", "plugin",
                                       "qmljsdebugger", "qwindowgeometry",
                                       "qwindowicon",   "qwindowtitle",
                                       "session",       "style",
                                       "stylesheet",    "display",
                                       "geometry",      "icon",
                                       "name",          "title",
                                       "visual"};
    static const QStringList bare{"reverse", "widgetcount", "nograb", "dograb"};
    static const QRegularExpression option("^--?([a-z]+)(=.*)?$");
    QStringList ours;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index] == u"--")
            return ours + words.mid(index);
        const QRegularExpressionMatch match = option.match(words[index]);
        if (withValue.contains(match.captured(1)))
            index += match.hasCaptured(2) ? 0 : 1;
        else if (!bare.contains(match.captured(1)))
            ours << words[index];
    }
    return ours;
}

LaunchOptions launchOptionsFrom(const Invocation& invocation)
{
    LaunchOptions options{.showsCard = invocation.has("open"),
                          .preset = invocation.value("preset"),
                          .seed = invocation.number("seed", 0, UINT64_MAX),
                          .host = invocation.has("host"),
                          .port = invocation.number("port", 0, UINT16_MAX),
                          .join = invocation.value("join"),
                          .bind = invocation.value("bind"),
                          .profile = invocation.value("profile")};
    const std::vector<std::string> ids = idsOf(invocation.games());
    const std::string named = invocation.argument(0).toStdString();
    if (invocation.argumentCount() > 1)
        throw UsageError("Name one game or one file.");
    if (std::ranges::count(ids, folded(named)) > 0
        && !(options.showsCard && QFileInfo(invocation.argument(0)).isFile()))
        options.game = invocation.argument(0);
    else if (QFileInfo::exists(invocation.argument(0)) || isShareCode(invocation.argument(0)))
        options.file = invocation.argument(0);
    else if (invocation.argumentCount() > 0)
        throw UsageError(QString::fromStdString("There is no game or file \"" + named + "\". "
                                                + suggestionFor(named, ids).english()));

    if (options.seed && options.game.isEmpty())
        throw UsageError("--seed goes with the name of a game.");
    options.players = invocation.values("player");
    for (const std::string& typed : options.players) {
        if (options.game.isEmpty() || options.host || invocation.has("join")
            || std::ssize(options.players) > maxSeats)
            throw UsageError(
                "--player goes with the name of a game, once for each seat, and not with the LAN.");
        if (typed != personKey)
            playerKey({&findGame(invocation.games(), named)}, typed); // Refused before there is a window.
    }
    if (options.port && !options.host)
        throw UsageError("--port goes with --host.");
    if (options.host && invocation.has("join"))
        throw UsageError("Either --host or --join, not both.");
    return options;
}

} // namespace

std::variant<LaunchOptions, EarlyExit> parseCommandLine(const QStringList& words, const GameList& games)
{
    const QList<Option> options{
        {"open", nullptr, "Show the file's card, ready to play, instead of opening it in the editor."},
        {"preset", "NAME|FILE", "Play by this preset instead of the default one."},
        {"seed", "N", "Seed the game's chance. Such games are ranked apart."},
        {"player", "KIND",
         "Who has the next seat: person, a computer player, or exec:COMMAND. May be repeated."},
        {"profile", "NAME", "Start as the person who has this profile."},
        {"host", nullptr, "Host a match on the LAN."},
        {"port", "N", "Host on this port."},
        {"join", "HOST[:PORT]", "Join a match on the LAN."},
        {"bind", "ADDRESS", "Confine hosting, joining and discovery to this address."},
        helpOption,
        {"version", nullptr, "Show the version.", "v"},
    };
    try {
        const Invocation invocation(withoutQtOptions(words), options, games);
        if (invocation.has("help"))
            return EarlyExit{0, QString(usage).arg(joined(idsOf(games)).c_str()) + optionsHelp(options)};
        if (invocation.has("version"))
            return EarlyExit{0, "quarters " + QCoreApplication::applicationVersion()};
        return launchOptionsFrom(invocation);
    } catch (const UsageError& error) {
        return EarlyExit{2, error.what() + QStringLiteral("\nSee quarters --help.")};
    }
}

} // namespace quarters
