// What the subcommands of quarters-cli share. Each is a file that defines one Command.
#pragma once

#include "gamecore/game/GameDefinition.h"

#include <QCommandLineParser>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace quarters::cli {

/// Ends the program with status 2. A Refusal ends it with status 1.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A parsed command line. The accessors throw a UsageError for a value of the wrong form.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, const GameList& games) : m_parser(parser), m_games(games) {}

    const GameList& games() const { return m_games; }

    /// Empty if that optional argument was left out.
    QString argument(int index) const { return m_parser.positionalArguments().value(index); }
    const GameDefinition& game(int index) const;
    /// The game that an optional argument names, or else all of them.
    GameList gameOrAll(int index) const;

    bool has(const char* option) const { return m_parser.isSet(QString::fromLatin1(option)); }
    QString value(const char* option) const { return m_parser.value(QString::fromLatin1(option)); }
    std::vector<std::string> values(const char* option) const;
    std::optional<std::uint64_t> number(const char* option, std::uint64_t least = 0,
                                        std::uint64_t most = INT64_MAX) const;

private:
    const QCommandLineParser& m_parser;
    const GameList& m_games;
};

struct Option {
    const char* name;
    const char* valueName; ///< Null for a flag.
    const char* help;
};

struct Command {
    const char* name;
    std::vector<std::string> arguments; ///< As help shows them. Optional ones are in [brackets].
    const char* summary;
    std::vector<Option> options;
    void (*run)(const Invocation&);
};

/// A result, on standard output.
void printLine(std::string_view line);
/// Progress or a warning, on standard error.
void printNote(std::string_view line);
/// Rows in aligned columns, on standard output.
void printColumns(const std::vector<QStringList>& rows);

} // namespace quarters::cli
