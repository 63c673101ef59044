#include "app/cli/Dispatch.h"

#include "app/cli/Commands.h"
#include "app/store/files/Paths.h"
#include "gamecore/base/Words.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace quarters::cli {

namespace {

std::vector<Command> allCommands()
{
    return {playCommand(),   replayCommand(), presetsCommand(), checkCommand(),
            importCommand(), rulesCommand(),  scoresCommand(),  submitCommand(),
            botCommand(),    hostCommand(),   joinCommand()};
}

std::string synopsis(const Command& command)
{
    return std::string(trimmed(command.name + (' ' + joined(command.arguments, " "))));
}

void printOverview(const std::vector<Command>& commands, const GameList& games)
{
    printLine("Usage: quarters-cli COMMAND [ARGUMENTS]\nThe Quarters arcade without a window.\n\nCommands:");
    std::vector<QStringList> rows;
    rows.reserve(commands.size());
    for (const Command& command : commands)
        rows.push_back({{}, QString::fromStdString(synopsis(command)), QString::fromUtf8(command.summary)});
    printColumns(rows);
    printLine("\nGames: " + joined(idsOf(games))
              + ".\nquarters-cli COMMAND --help lists a command's options; --version prints the version.");
}

void runCommand(Command command, const QStringList& words, const GameList& games)
{
    if (std::ranges::find(command.options, std::string_view("bind"), &Option::name) == command.options.end())
        command.options.push_back({"bind", "ADDRESS", "Has no effect: this command uses no network."});
    command.options.push_back(helpOption);
    const std::string usage = "Usage: quarters-cli " + synopsis(command) + " [OPTIONS]";
    if (words.contains(u"--help") || words.contains(u"-h")) {
        printLine(usage + '\n' + command.summary + optionsHelp(command.options).toStdString());
        return;
    }

    const Invocation invocation(words, command.options, games);
    const auto required = std::ranges::count_if(
        command.arguments, [](const std::string& name) { return !name.starts_with('['); });
    if (invocation.argumentCount() < required || invocation.argumentCount() > std::ssize(command.arguments))
        throw UsageError(QString::fromStdString(usage));
    command.run(invocation);
}

void findAndRun(QStringList words, const GameList& games)
{
    // --bind applies to the whole program, so it may come before the command too.
    const qsizetype nameAt
        = words.value(1) == u"--bind" ? 3 : 1 + qsizetype{words.value(1).startsWith(u"--bind=")};
    if (nameAt >= words.size())
        throw UsageError(QStringLiteral("Name a command."));
    const std::string name = words.takeAt(nameAt).toStdString();
    const std::vector<Command> commands = allCommands();
    if (name == "--help" || name == "-h" || name == "help") {
        printOverview(commands, games);
    } else if (name == "--version" || name == "-v" || words.contains(u"--version")) {
        printLine("quarters-cli " QUARTERS_VERSION);
    } else if (const auto found = std::ranges::find(commands, name, &Command::name);
               found != commands.end()) {
        runCommand(*found, words, games);
    } else {
        std::vector<std::string> names(commands.size());
        std::ranges::transform(commands, names.begin(), &Command::name);
        throw UsageError(QString::fromStdString("There is no command \"" + excerpt(name) + "\". "
                                                + suggestionFor(name, names).english()));
    }
}

} // namespace

int dispatch(int argc, char** argv, const GameList& games)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("quarters"));
    QCoreApplication::setApplicationVersion(QStringLiteral(QUARTERS_VERSION));
    QLocale::setDefault(QLocale::c()); // Scripts read the output, so it is the same everywhere.
    try {
        checkArguments(std::span(argv, argc));
        findAndRun(QCoreApplication::arguments(), games);
        return 0;
    } catch (const UsageError& error) {
        printNote(error.what());
        printNote("See quarters-cli --help.");
        return 2;
    } catch (const std::exception& error) {
        printNote(error.what());
        return 1;
    }
}

} // namespace quarters::cli
