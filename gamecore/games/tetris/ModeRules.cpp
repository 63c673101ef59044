#include "gamecore/games/tetris/ModeRules.h"

#include "gamecore/game/Input.h"
#include "gamecore/game/TeamsRule.h"

namespace quarters::tetris {

void describeVersus(RuleList<Rules>& list)
{
    constexpr int mostLines = 40;
    const Text lines = phrase("Tetris", "lines sent");
    list.group(phrase("Tetris", "Versus"));
    list.add(&Rules::players,
             {.key = "players",
              .label = phrase("Tetris", "Players"),
              .help = phrase("Tetris",
                             "Each has a well and the same pieces, and clears send garbage. The last one "
                             "left, or the first at the goal, wins the round."),
              .minimum = 1,
              .maximum = maxSeats});
    addTeamsRule(list);
    list.add(
        &Rules::roundsToWin,
        {.key = "roundsToWin",
         .label = phrase("Tetris", "Rounds to win"),
         .help = phrase("Tetris",
                        "Winning this many rounds wins the match. As many drawn rounds end it as it stands."),
         .minimum = 1,
         .maximum = 99});
    list.add(
        &Rules::attacks,
        {.key = "attacks",
         .label = phrase("Tetris", "Attacks for 1 to 4 lines"),
         .help = phrase("Tetris",
                        "The lines that a clear sends. The four rows are for clearing one to four lines."),
         .minimum = 4,
         .maximum = 4},
        {{&LineAttack::plain,
          {.key = "plain",
           .label = phrase("Tetris", "Plain"),
           .help = phrase("Tetris", "Without a spin."),
           .unit = lines,
           .maximum = mostLines}},
         {&LineAttack::mini,
          {.key = "mini",
           .label = phrase("Tetris", "Mini T-spin"),
           .help = phrase("Tetris", "With a mini T-spin, which clears at most two lines."),
           .unit = lines,
           .maximum = mostLines,
           .appliesIn = [](int row, const TableRow& /*numbers*/) { return row < 2; }}},
         {&LineAttack::spin,
          {.key = "spin",
           .label = phrase("Tetris", "T-spin"),
           .help = phrase("Tetris", "With a full T-spin, which clears at most three lines."),
           .unit = lines,
           .maximum = mostLines,
           .appliesIn = [](int row, const TableRow& /*numbers*/) { return row < 3; }}}});
    list.add(&Rules::comboAttacks,
             {.key = "comboAttacks",
              .label = phrase("Tetris", "Combo attacks"),
              .help = phrase("Tetris", "The lines that clearing with several pieces in a row adds."),
              .minimum = 1,
              .maximum = 20},
             {{&ComboAttack::from,
               {.key = "from",
                .label = phrase("Tetris", "From"),
                .help = phrase("Tetris", "The number of pieces in a row."),
                .unit = phrase("Tetris", "pieces in a row"),
                .minimum = 1,
                .maximum = 100,
                .ascending = true}},
              {&ComboAttack::lines,
               {.key = "lines",
                .label = phrase("Tetris", "Lines"),
                .help = phrase("Tetris", "What each of those clears adds."),
                .maximum = mostLines}}});
    list.add(&Rules::backToBackAttack,
             {.key = "backToBackAttack",
              .label = phrase("Tetris", "Back-to-back attack"),
              .help = phrase("Tetris", "The lines that a back-to-back clear adds."),
              .maximum = mostLines});
    list.add(&Rules::perfectClearAttack,
             {.key = "perfectClearAttack",
              .label = phrase("Tetris", "Perfect-clear attack"),
              .help = phrase("Tetris", "The lines that emptying the well sends, in place of all the rest."),
              .maximum = mostLines});
    list.add(&Rules::garbageDelayMs,
             {.key = "garbageDelayMs",
              .label = phrase("Tetris", "Garbage delay"),
              .help = phrase("Tetris", "How long garbage waits before it can enter."),
              .unit = phrase("Tetris", "ms"),
              .maximum = 10'000});
    list.add(&Rules::garbageCap,
             {.key = "garbageCap",
              .label = phrase("Tetris", "Garbage at once"),
              .help = phrase("Tetris", "The most lines that enter after one piece."),
              .minimum = 1,
              .maximum = mostLines});
    list.add(&Rules::suddenDeathSeconds,
             {.key = "suddenDeathSeconds",
              .label = phrase("Tetris", "Sudden death"),
              .help = phrase("Tetris", "From this time in a round, ever more garbage comes to everyone."),
              .unit = phrase("Tetris", "s"),
              .maximum = 3600,
              .minimumMeans = phrase("Goals", "None")});
}

void describePractice(RuleList<Rules>& list)
{
    list.group(phrase("Tetris", "Practice"));
    list.add(
        &Rules::practice,
        {.key = "practice",
         .label = phrase("Tetris", "Undo and hints"),
         .help = phrase("Tetris",
                        "Pieces can be taken back, and the expert gives hints. Such a game is not ranked.")});
    list.add(&Rules::puzzle,
             {.key = "puzzle",
              .label = phrase("Tetris", "Puzzle"),
              .help = phrase("Tetris",
                             "Pieces wait for you and can be taken back, and the game stays ranked. Every "
                             "time counts pieces.")});
    list.add(&Rules::faultLimit,
             {.key = "faultLimit",
              .label = phrase("Tetris", "Faults to lose"),
              .help = phrase("Tetris",
                             "This many finesse faults lose. A fault is a press more than the piece needed."),
              .maximum = 1000,
              .minimumMeans = phrase("Goals", "None")});
}

} // namespace quarters::tetris
