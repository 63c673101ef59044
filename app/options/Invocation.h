// A command line, as both programs read it and explain it.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/match/Replay.h"

#include <QCommandLineParser>

namespace quarters {

/// Ends the program with status 2. A Refusal ends it with status 1.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Reads something that was typed, and turns a Refusal of it into a UsageError.
template <typename Read>
decltype(auto) readTyped(const Read& read, const QString& prefix = {})
{
    try {
        return read();
    } catch (const Refusal& refusal) {
        throw UsageError(prefix + refusal.what());
    }
}

struct Option {
    const char* name;
    const char* valueName; ///< Null for a flag.
    const char* help;
    const char* letter = nullptr; ///< Its short form, if it has one.
};

inline constexpr Option helpOption{"help", nullptr, "Show this help.", "h"};

/// Throws a UsageError for an unknown option, and its accessors for a value of the wrong form.
class Invocation {
public:
    Invocation(const QStringList& words, const QList<Option>& options, GameList games);

    const GameList& games() const { return m_games; }

    qsizetype argumentCount() const { return m_parser.positionalArguments().size(); }
    /// Empty if that optional argument was left out.
    QString argument(int index) const { return m_parser.positionalArguments().value(index); }
    const GameDefinition& game(int index) const;
    /// The game that an optional argument names, or else all of them.
    GameList gameOrAll(int index) const
    {
        return argument(index).isEmpty() ? m_games : GameList{&game(index)};
    }

    bool has(const char* option) const { return m_parser.isSet(option); }
    QString value(const char* option) const { return m_parser.value(option); }
    std::vector<std::string> values(const char* option) const;
    std::optional<std::uint64_t> number(const char* option, std::uint64_t least = 0,
                                        std::uint64_t most = INT64_MAX) const;

private:
    QCommandLineParser m_parser;
    GameList m_games;
};

/// The key of a kind of computer player. Throws a UsageError if none of these games has one such.
std::string playerKey(const GameList& games, const std::string& typed);

/// Each --player takes the next seat, in the place of whoever had it. Throws a UsageError.
void seatPlayers(const std::vector<std::string>& typed, MatchPlan& plan);

/// A --player that starts so is an outside program.
inline constexpr std::string_view botPrefix = "exec:";
/// Empty for any other --player.
QString botCommandIn(const std::string& typed);

/// The closing part of a help text.
QString optionsHelp(const QList<Option>& options);
/// Aligned, with a line for each row.
QString inColumns(const std::vector<QStringList>& rows);
std::vector<std::string> idsOf(const GameList& games);

} // namespace quarters
