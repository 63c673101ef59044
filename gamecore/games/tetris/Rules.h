// The rules of Tetris. The defaults are Marathon.
#pragma once

#include "gamecore/game/GoalRules.h"
#include "gamecore/logic/Clock.h"
#include "gamecore/logic/Program.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::tetris {

enum class LevelBy : std::uint8_t { Lines, Score };
enum class Scoring : std::uint8_t { Modern, Flat, Nes };
enum class TopOut : std::uint8_t { NoRoom, TopRow };
enum class Dealing : std::uint8_t { Bag, Random, Nes };
enum class Locking : std::uint8_t { Delay, NextFall };

struct SpeedLevel {
    int from = 0;
    int microsecondsPerRow = 1'000'000; ///< 0 is no gravity.
};

/// The lines that are sent for clearing one number of lines.
struct LineAttack {
    int plain = 0;
    int mini = 0;
    int spin = 0;
};

struct ComboAttack {
    int from = 1; ///< Pieces in a row that clear.
    int lines = 0;
};

struct Rules {
    static constexpr int maxPreviews = 6;
    static constexpr int maxStartPieces = 1000;

    /// Revision 2 corrects four things, which Tetris, Well and Dealer tell apart by isCorrected(). The well
    /// has 20 rows above it and not 8; an instant slide cannot jump a gap that gravity would fill; gravity
    /// does not count while a piece rests; and the NES's dealing rolls again as the cartridge does.
    int revision = 2;

    int width = 10;
    int height = 20;
    /// A level every ten lines, at (0.8 − 0.007 n)ⁿ seconds a row for n from 0.
    std::vector<SpeedLevel> speedLevels{
        {0, 1'000'000}, {10, 793'000}, {20, 617'796}, {30, 472'729}, {40, 355'197},
        {50, 262'004},  {60, 189'677}, {70, 134'735}, {80, 93'882},  {90, 64'152},
        {100, 42'976},  {110, 28'218}, {120, 18'153}, {130, 11'439}, {140, 7'059},
        {150, 4'264},   {160, 2'520},  {170, 1'457},  {180, 824},
    };
    LevelBy levelBy = LevelBy::Lines;
    int startLevel = 1;

    int goalLines = 150;
    bool digToWin = false;
    int timeLimitSeconds = 0;
    int pieceLimit = 0;
    TopOut topOut = TopOut::NoRoom;
    Scoring scoring = Scoring::Modern;
    RankBy rankBy = RankBy::Score;

    Dealing dealing = Dealing::Bag;
    int previews = 5;
    bool hold = true;
    bool ghost = true;
    bool kicks = true;
    Locking locking = Locking::Delay;
    int lockDelayMs = 500;
    int lockResets = 15;

    CellGrid startBoard;
    int garbageRows = 0;
    std::string startPieces;

    int goalSpins = 0;
    int fixedSeed = 0;
    bool scoresAtNewLevel = false;
    bool halfTurns = true;
    int garbageReserve = 0;
    bool practice = false;
    int faultLimit = 0;
    int stackFadesMs = 0;
    bool puzzle = false;

    int players = 1;
    NumberList teams;
    int roundsToWin = 1;
    std::vector<LineAttack> attacks{{0, 0, 2}, {1, 1, 4}, {2, 0, 6}, {4, 0, 0}};
    std::vector<ComboAttack> comboAttacks{{1, 0}, {3, 1}, {5, 2}, {7, 3}, {9, 4}, {12, 5}};
    int backToBackAttack = 1;
    int perfectClearAttack = 10;
    int garbageDelayMs = 333;
    int garbageCap = 8;
    int suddenDeathSeconds = 0;

    std::shared_ptr<const logic::Program> program;

    static void describe(RuleList<Rules>& list);
    void complete(const RuleValues& values);
    Problems check() const;
    Problems warnings() const;
    Text goal() const;
    std::vector<Suggestion> suggestions() const;
    MatchFormat format() const;

    bool isCorrected() const { return revision >= 2; }
    /// Whether there is garbage whose removal wins.
    bool isDig() const;
    bool isWonByLogic() const { return program && program->canBeWon; }
    bool hasGoal() const { return goalLines > 0 || goalSpins > 0 || isDig() || isWonByLogic(); }
    logic::Clock clock() const { return logic::Clock(puzzle); }
    /// Levels count from 1.
    int levelAt(std::int64_t lines, std::int64_t score) const;
};

} // namespace quarters::tetris
