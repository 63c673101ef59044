#include "app/cli/Dispatch.h"

#include "app/cli/Commands.h"
#include "app/store/files/EncodingMigration.h"
#include "app/store/files/Paths.h"
#include "gamecore/base/Words.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace quarters::cli {

namespace {

std::vector<Command> allCommands()
{
    return {playCommand(),   replayCommand(), presetsCommand(),  checkCommand(),     solveCommand(),
            importCommand(), rulesCommand(),  logicCommand(),    scoresCommand(),    submitCommand(),
            medalsCommand(), shareCommand(),  packMakeCommand(), packCheckCommand(), packsCommand(),
            dailyCommand(),  botCommand(),    hostCommand(),     joinCommand()};
}

std::vector<std::string> namesOf(const std::vector<Command>& commands)
{
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    return names;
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
    const bool takesMore = !command.arguments.empty() && command.arguments.back().ends_with("...");
    if (invocation.argumentCount() < required
        || (!takesMore && invocation.argumentCount() > std::ssize(command.arguments)))
        throw UsageError(QString::fromStdString(usage));
    for (const Problem& note : migrateEncodings(IfNoDataFolder::DoNothing))
        printNote(note.message.english());
    command.run(invocation);
}

void findAndRun(QStringList words, const GameList& games)
{
    // --bind applies to the whole program, so it may come before the command too.
    const qsizetype nameAt
        = words.value(1) == u"--bind" ? 3 : 1 + qsizetype{words.value(1).startsWith(u"--bind=")};
    if (nameAt >= words.size())
        throw UsageError(QStringLiteral("Name a command."));
    std::string name = words.takeAt(nameAt).toStdString();
    std::vector<Command> commands = allCommands();
    // A command may have two words, such as "pack make". The first word narrows the choice to its family.
    const auto isOfFamily = [first = name + ' '](const Command& command) {
        return std::string_view(command.name).starts_with(first);
    };
    if (std::ranges::any_of(commands, isOfFamily)) {
        std::erase_if(commands, std::not_fn(isOfFamily));
        const QString second = nameAt < words.size() ? words.takeAt(nameAt) : QString();
        if (second.isEmpty())
            throw UsageError(QString::fromStdString("Say which: " + joined(namesOf(commands)) + '.'));
        name = second.startsWith(u'-') ? second.toStdString() : name + ' ' + second.toStdString();
    }
    if (name == "--help" || name == "-h" || name == "help") {
        printOverview(commands, games);
    } else if (name == "--version" || name == "-v" || words.contains(u"--version")) {
        printLine("quarters-cli " QUARTERS_VERSION);
    } else if (const auto found = std::ranges::find(commands, name, &Command::name);
               found != commands.end()) {
        runCommand(*found, words, games);
    } else {
        throw UsageError(QString::fromStdString("There is no command \"" + excerpt(name) + "\". "
                                                + suggestionFor(name, namesOf(commands)).english()));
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
