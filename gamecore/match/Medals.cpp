#include "gamecore/match/Medals.h"

#include "gamecore/game/Ranks.h"

#include <algorithm>
#include <limits>

namespace quarters {

namespace {

Text movesText(std::int64_t moves)
{
    return plural("Medals", "%n move(s)")
        .count(static_cast<int>(std::min<std::int64_t>(moves, std::numeric_limits<int>::max())));
}

} // namespace

Text nameOf(Medal medal, bool isProvedBySolver)
{
    if (medal == Medal::Author && isProvedBySolver)
        return phrase("Medals", "Computer's medal");
    const std::array names{phrase("Medals", "No medal"), phrase("Medals", "Bronze medal"),
                           phrase("Medals", "Silver medal"), phrase("Medals", "Gold medal"),
                           phrase("Medals", "Author's medal")};
    return names.at(static_cast<std::size_t>(medal));
}

std::optional<Win> Win::of(const Match& match)
{
    const Status& status = match.status();
    const MatchFormat& format = match.format();
    if (!match.isOver() || outcomeFor(0, status, format) != Outcome::Won)
        return std::nullopt;
    return Win{status.scores[0], match.ticks(), roundsLostIn(status, format),
               format.ranking == Ranking::FewestMoves ? status.moves : 0, status.isHinted};
}

bool isBetter(const Win& win, const Win& other, Ranking ranking)
{
    if (win.isHinted != other.isHinted)
        return other.isHinted;
    if (ranking == Ranking::FastestWin || ranking == Ranking::Duel)
        return std::pair(win.roundsLost, win.ticks) < std::pair(other.roundsLost, other.ticks);
    return ranking == Ranking::FewestMoves ? win.moves < other.moves : win.score > other.score;
}

Text textOf(const Win& win, Ranking ranking)
{
    if (win.isHinted) {
        Win figures = win;
        figures.isHinted = false;
        return phrase("Medals", "%1, with hints").arg(textOf(figures, ranking));
    }
    if (ranking == Ranking::FewestMoves)
        return movesText(win.moves);
    if (ranking == Ranking::Duel)
        return phrase("Medals", "%1, %2 lost").arg(Text::duration(win.ticks, 2)).arg(win.roundsLost);
    return ranking == Ranking::FastestWin ? Text::duration(win.ticks, 2) : Text::number(win.score);
}

Text gapTo(const Win& better, const Win& win, Ranking ranking)
{
    if (ranking == Ranking::FewestMoves)
        return movesText(win.moves - better.moves);
    if (ranking != Ranking::FastestWin && ranking != Ranking::Duel)
        return plural("Medals", "%n point(s)")
            .count(static_cast<int>(
                std::min<std::int64_t>(better.score - win.score, std::numeric_limits<int>::max())));
    if (win.roundsLost > better.roundsLost)
        return plural("Medals", "%n round(s)").count(static_cast<int>(win.roundsLost - better.roundsLost));
    return phrase("Medals", "%1 s")
        .arg(Text::number(((win.ticks - better.ticks) * 100 + ticksPerSecond / 2) / ticksPerSecond, 2));
}

std::optional<Win> markFor(Medal medal, const Win& author)
{
    if (medal < Medal::Silver)
        return std::nullopt;
    if (medal == Medal::Author)
        return author;
    // In percent. Times are rounded up to whole seconds, which are easier to aim at.
    const auto within = [&author](int leeway) {
        const Ticks seconds = author.ticks * (100 + leeway) / 100 / ticksPerSecond + 1;
        return Win{author.score * (100 - leeway) / 100, seconds * ticksPerSecond, author.roundsLost,
                   (author.moves * (100 + leeway) + 99) / 100};
    };
    const Win gold = within(10);
    Win silver = within(30);
    silver.ticks = std::max(silver.ticks, gold.ticks + ticksPerSecond);
    silver.moves = std::max(silver.moves, gold.moves + (gold.moves > 0 ? 1 : 0));
    return medal == Medal::Gold ? gold : silver;
}

Medal medalFor(const Win& win, const std::optional<Win>& author, Ranking ranking)
{
    for (const Medal medal : allMedals) {
        const std::optional<Win> mark = author ? markFor(medal, *author) : std::nullopt;
        if (mark && !win.isHinted && !isBetter(*mark, win, ranking))
            return medal;
    }
    return Medal::Bronze;
}

} // namespace quarters
