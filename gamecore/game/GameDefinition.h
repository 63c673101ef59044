// Everything that the rest of the program knows about one game.
#pragma once

#include "gamecore/game/Button.h"
#include "gamecore/game/Game.h"
#include "gamecore/game/Geometry.h"
#include "gamecore/game/LevelFormat.h"
#include "gamecore/game/Teams.h"
#include "gamecore/rules/Schema.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace quarters {

struct BotProtocol;
struct Setup;
struct SolverGuide;

namespace logic {
struct Board;
} // namespace logic

enum class Ranking : std::uint8_t {
    HighestScore,
    FastestWin,  ///< A race: only a win counts, and the fewer ticks the better.
    Duel,        ///< Wins, draws and losses against the closest rival.
    GoalFirst,   ///< Wins above losses, and then by score.
    FewestMoves, ///< A puzzle: only a win counts, and the fewer moves or pieces the better.
};

/// Whether a game that is not won has no result.
constexpr bool countsOnlyWins(Ranking ranking)
{
    return ranking == Ranking::FastestWin || ranking == Ranking::FewestMoves;
}

/// How the seats of a match stand to each other.
enum class MatchKind : std::uint8_t {
    Compete,
    TakeTurns, ///< The seats alternate, so people can share one set of keys.
    Cooperate, ///< The seats win or lose together.
};

/// What kind of match a set of rules makes.
struct MatchFormat {
    int seats = 1; ///< 0 for an attract screen.
    MatchKind kind = MatchKind::Compete;
    Ranking ranking = Ranking::HighestScore;
    bool isPractice = false; ///< The rules allow help, so no result is ranked.
    bool isPuzzle = false;   ///< Nothing happens until a key is pressed.
    Teams teams;             ///< Only among seats that compete.

    /// Whether one seat's win is another's loss.
    bool hasRivals() const { return seats > 1 && kind != MatchKind::Cooperate; }
    /// Seats with the same side win or lose together. It counts from 0, and is the seat itself where all
    /// compete.
    int sideOf(int seat) const { return kind == MatchKind::Cooperate ? 0 : teams.sideOf(seat); }
    int sides() const { return hasRivals() ? teams.sidesAmong((1U << static_cast<unsigned>(seats)) - 1) : 1; }
};

/// A kind of computer player.
struct PlayerKind {
    std::string key;
    Text label;
    std::function<std::unique_ptr<Bot>(int seat, std::uint64_t seed)> create;
};

/// A seat that an outside program plays. Files and peers know no more of it than this, so they cannot name
/// one to run. Whoever runs the program presses for it, as for a person.
inline constexpr std::string_view outsideKey = "outside";
/// A seat whose presses the solver found. Only a replay has one: nobody can choose it as a player.
inline constexpr std::string_view solverKey = "solver";

/// A good-looking moment of the everyday player's game under the default rules.
struct Showcase {
    std::uint64_t seed = 1;
    Ticks tick = 0;
    Ticks opening = 0; ///< Under any rules, by then all that a level starts with has come into view.
    Rect closeUp; ///< The part of that moment's frame that tells the game at a glance. If empty, all of it.
};

/// What a new player starts with in the window, where that is better than a default that cannot change.
struct Recommended {
    RuleValues options;
    std::string preset; ///< A built-in one, by its file's name without the ending.
};

struct GameDefinition {
    std::string id;
    /// The newest revision of its behaviour, which new matches get. defineGame() takes it from the rules.
    int revision = 1;
    Text title;
    Text tagline;
    Text howToPlay;
    Color accent = Color::Green;

    std::vector<Button> buttons;     ///< In the order of the game's own enumeration.
    std::vector<PlayerKind> players; ///< Weakest first.
    std::string everydayPlayer;      ///< The kind that plays as a person does, for demos and trials.
    Showcase showcase;               ///< Its picture in the lobby, and where its demo starts.

    /// The picture rests between a player's moves, so the window answers a key without waiting for
    /// the next tick to fall due.
    bool restsBetweenMoves = false;
    bool isDefaultForLan = false; ///< It is hosted when no game is named.
    /// Time to think is what the game rations, so a pause hides its tiles and figures.
    bool hidesInPause = false;

    Recommended recommended;

    const logic::Board* board = nullptr; ///< What its layers lie on. Null if it has no things and logic.

    std::vector<LevelFormat> levelFormats; ///< Other programs' levels that it reads.
    /// Changes an imported level that would not play as it is, and adds a note for each change.
    void (*adaptImport)(ForeignLevel& level) = nullptr;

    const BotProtocol* botProtocol = nullptr; ///< Null if no other program can play it.
    const SolverGuide* solverGuide = nullptr; ///< Null if the solver cannot play it.

    const Tune& (*music)() = nullptr; ///< Without it, only the effects sound.
    /// A game of one would run into something by itself, so after the countdown the window waits for a key.
    bool waitsForFirstKey = false;

    // defineGame() fills in the rest.
    Schema rules;
    Schema options; ///< A player's own choices: one set a seat, outside presets and the fingerprint.
    std::function<MatchFormat(const RuleValues&)> format;
    std::function<std::unique_ptr<Game>(const Setup&)> create;

    std::vector<std::string> buttonKeys() const;
    std::vector<std::string> playerKeys() const;
    /// The option that decides which buttons a person has; null if there is none.
    const Rule* buttonOption() const;
    /// One of the players, or the outsideKey where there is a botProtocol; in any letter case. Throws a
    /// Refusal that names the kinds there are.
    const PlayerKind& player(std::string_view key) const;
    /// Finds a player by its exact key, as files and peers give it; the solverKey too. Gives null if there is
    /// none.
    const PlayerKind* findPlayer(std::string_view key) const;
};

/// The games that a program offers. The definitions outlive everything that points at them.
using GameList = std::vector<const GameDefinition*>;

/// In any letter case. Throws a Refusal that names the games there are.
const GameDefinition& findGame(const GameList& games, std::string_view id);
/// What is hosted when no game is named. It is the first game unless one is marked isDefaultForLan.
const GameDefinition& defaultLanGame(const GameList& games);

} // namespace quarters
