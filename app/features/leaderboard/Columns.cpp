#include "app/features/leaderboard/Columns.h"

#include "editor/shared/text/Translated.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace quarters {

namespace {

using ColumnKind = SortableColumn::Kind;
using SortKey = std::function<qint64(int item)>;

SortableColumn numberColumn(const Text& title, ColumnKind kind, const SortKey& key)
{
    return {translated(title), kind, [key](int item) { return translated(Text::number(key(item))); }, key};
}

SortableColumn timeColumn(const Text& title, ColumnKind kind, const SortKey& ticks)
{
    const bool isRace = kind == ColumnKind::Result;
    return {translated(title), kind,
            [=](int item) { return translated(Text::duration(ticks(item), isRace ? 2 : 0)); }, ticks,
            isRace ? Qt::AscendingOrder : Qt::DescendingOrder};
}

/// -1 if there is none.
int firstItemWhere(const Entries& entries, bool (*holds)(const Entry&))
{
    const auto found = std::ranges::find_if(entries, holds);
    return found == entries.end() ? -1 : static_cast<int>(found - entries.begin());
}

Text whyUnfinished(const Entry& entry)
{
    return entry.isBrokenOff() ? phrase("Scores", "Broken off") : phrase("Scores", "Unfinished");
}

/// An unfinished game stays in the order of the scores, but has no number, and so no medal.
SortableColumn rankColumn(const SharedStandings& standings)
{
    const auto text = [standings](int item) {
        const Entry& entry = standings->entries[item];
        return translated(entry.isFinished() ? Text::number(entry.standing) : whyUnfinished(entry));
    };
    return {.title = translated(phrase("Scores", "Rank")),
            .kind = ColumnKind::Rank,
            .text = text,
            .key = [standings](int item) { return standings->entries[item].rank; },
            .firstOrder = Qt::AscendingOrder,
            .wideItem
            = firstItemWhere(standings->entries, [](const Entry& entry) { return !entry.isFinished(); })};
}

SortableColumn dateColumn(const SharedStandings& standings)
{
    const auto text = [standings](int item) {
        const Entry& entry = standings->entries[item];
        const QString day
            = QLocale().toString(QDateTime::fromSecsSinceEpoch(entry.playedAt).date(), QLocale::ShortFormat);
        return entry.isUndated ? translated(phrase("Scores", "imported %1").arg(literal(day))) : day;
    };
    return {.title = translated(phrase("Scores", "Date")),
            .kind = ColumnKind::Detail,
            .text = text,
            .key = [standings](int item) { return standings->entries[item].playedAt; },
            .wideItem
            = firstItemWhere(standings->entries, [](const Entry& entry) { return entry.isUndated; })};
}

SortableColumn nameColumn(const Text& title, const SharedStandings& standings, const SortKey& nameIndex)
{
    return {translated(title), ColumnKind::Name, [=](int item) { return standings->names[nameIndex(item)]; },
            nameIndex, Qt::AscendingOrder};
}

SortableColumn hintsColumn(const SharedStandings& standings)
{
    const SortKey isHinted = [standings](int item) { return standings->entries[item].isHinted ? 1 : 0; };
    return {.title = translated(phrase("Scores", "Hints")),
            .kind = ColumnKind::Words,
            .text
            = [isHinted](
                  int item) { return isHinted(item) != 0 ? translated(phrase("Scores", "Yes")) : QString(); },
            .key = isHinted,
            .firstOrder = Qt::AscendingOrder};
}

SortableColumn outcomeColumn(const SharedStandings& standings)
{
    const SortKey outcome
        = [standings](int item) { return static_cast<qint64>(standings->entries[item].outcome); };
    const auto text = [standings, outcome](int item) {
        const Entry& entry = standings->entries[item];
        if (entry.isBrokenOff())
            return translated(whyUnfinished(entry));
        const int sides = standings->teams > 0 ? standings->teams : entry.seats;
        if (standings->ranking == Ranking::Duel && sides > 2)
            return translated(phrase("Result", "Place %1 of %2").arg(entry.place).arg(sides));
        const std::array words{Text(), phrase("Scores", "Won"), phrase("Scores", "Lost"),
                               phrase("Scores", "Drawn")};
        return translated(words.at(outcome(item)));
    };
    return {.title = translated(phrase("Scores", "Result")),
            .kind = ColumnKind::Words,
            .text = text,
            .key = outcome,
            .firstOrder = Qt::AscendingOrder,
            .wideItem
            = firstItemWhere(standings->entries, [](const Entry& entry) { return entry.isBrokenOff(); })};
}

} // namespace

std::vector<SortableColumn> entryColumns(const SharedStandings& standings,
                                         std::function<void(int item, const QString& name)> rename)
{
    const auto field = [standings](auto member) -> SortKey {
        return [standings, member](int item) { return standings->entries[item].*member; };
    };
    SortableColumn name = nameColumn(phrase("Scores", "Name"), standings,
                                     [standings](int item) { return standings->playerOf[item]; });
    name.edit = std::move(rename);
    const SortableColumn duration
        = timeColumn(phrase("Scores", "Duration"), ColumnKind::Detail, field(&Entry::ticks));
    const SortableColumn date = dateColumn(standings);
    if (standings->ranking == Ranking::Duel) {
        const SortKey opponent = [standings](int item) { return standings->opponentOf[item]; };
        return {name, nameColumn(phrase("Scores", "Opponent"), standings, opponent), outcomeColumn(standings),
                duration, date};
    }

    const bool isRace = standings->ranking == Ranking::FastestWin;
    std::vector columns{rankColumn(standings), name};
    if (standings->ranking == Ranking::GoalFirst)
        columns.push_back(outcomeColumn(standings));
    if (isRace)
        columns.push_back(timeColumn(phrase("Scores", "Time"), ColumnKind::Result, field(&Entry::ticks)));
    if (standings->ranking == Ranking::FewestMoves) {
        columns.push_back(numberColumn(phrase("Goals", "Moves"), ColumnKind::Result, field(&Entry::moves)));
        columns.back().firstOrder = Qt::AscendingOrder;
    }
    if (std::ranges::any_of(standings->entries, &Entry::isHinted))
        columns.push_back(hintsColumn(standings));
    columns.push_back(numberColumn(
        phrase("Scores", "Score"),
        countsOnlyWins(standings->ranking) ? ColumnKind::Detail : ColumnKind::Result, field(&Entry::score)));
    if (std::ranges::any_of(standings->entries, [](const Entry& entry) { return entry.level != 0; }))
        columns.push_back(numberColumn(phrase("Scores", "Level"), ColumnKind::Detail, field(&Entry::level)));
    if (!isRace)
        columns.push_back(duration);
    columns.push_back(date);
    return columns;
}

std::vector<SortableColumn> recordColumns(const SharedStandings& standings)
{
    const auto who = [standings](Entrant DuelRecord::* side) -> SortKey {
        return [standings, side](int item) { return standings->indexOf(standings->records[item].*side); };
    };
    const auto count = [standings](int Tally::* member) -> SortKey {
        return [standings, member](int item) { return standings->records[item].tally.*member; };
    };
    return {nameColumn(phrase("Scores", "Name"), standings, who(&DuelRecord::player)),
            nameColumn(phrase("Scores", "Opponent"), standings, who(&DuelRecord::opponent)),
            numberColumn(phrase("Scores", "Wins"), ColumnKind::Result, count(&Tally::wins)),
            numberColumn(phrase("Scores", "Draws"), ColumnKind::Number, count(&Tally::draws)),
            numberColumn(phrase("Scores", "Losses"), ColumnKind::Number, count(&Tally::losses))};
}

} // namespace quarters
