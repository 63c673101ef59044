#include "gamecore/levels/LevelImport.h"

#include "gamecore/base/Words.h"
#include "gamecore/grid/Direction.h"
#include "gamecore/levels/DrawingText.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

namespace {

RuleValues overDefaults(RuleValues rules, const GameDefinition& game)
{
    rules.merge(game.rules.defaults());
    return rules;
}

bool plays(const RuleValues& rules, const GameDefinition& game)
{
    return validate(game.rules, overDefaults(rules, game)).empty();
}

/// Adds a start for each seat that has none. It lies in the longest straight run of empty cells that is left,
/// and faces along that run.
Starts startsWithRoom(Drawing drawing, int seats)
{
    auto& cells = drawing.cells;
    auto& starts = drawing.starts;
    for (const StartCell& start : starts)
        cells.setFilled(start.cell, true);
    for (auto seat = std::ssize(starts); seat < seats; ++seat) {
        StartCell best;
        int longest = 0;
        const auto isFree = [&](Cell cell) { return cells.contains(cell) && !cells.isFilled(cell); };
        for (const Direction way : {Direction::Right, Direction::Down}) {
            for (const Cell first : cells.cellsWith(CellGrid::empty)) {
                int length = 0;
                for (Cell cell = first; isFree(cell) && !isFree(first - offset(way));
                     cell = cell + offset(way))
                    ++length;
                if (length > longest) {
                    longest = length;
                    best = {first, way};
                }
            }
        }
        if (longest < 2)
            break;
        const Cell step = offset(*best.heading);
        for (int along = 0; along < longest; ++along)
            cells.setFilled(best.cell + Cell{step.x * along, step.y * along}, true);
        const int along = seat % 2 == 0 ? longest / 4 : longest - 1 - longest / 4;
        starts.push_back({best.cell + Cell{step.x * along, step.y * along},
                          seat % 2 == 0 ? *best.heading : opposite(*best.heading)});
    }
    return starts;
}

/// Makes a level of another game from the level's drawing. Each other rule that it sets is left out with a
/// note.
ForeignLevel carriedOver(const ForeignLevel& level, const GameDefinition& from, const GameDefinition& to)
{
    const DrawnRules picture = DrawnRules::allIn(from.rules).front();
    const Drawing drawing = picture.read(overDefaults(level.rules, from));
    ForeignLevel carried = levelFrom(drawing, to);
    carried.notes.insert(carried.notes.begin(), level.notes.begin(), level.notes.end());
    const RuleValues drawn = picture.write(drawing);
    for (const auto& [key, value] : level.rules) {
        const Rule& rule = *from.rules.find(key);
        const bool saysSomething
            = rule.kind == RuleKind::Toggle ? std::get<bool>(value) : value != rule.defaultValue;
        if (!drawn.contains(key) && saysSomething)
            carried.notes.push_back(phrase("Levels", "Left out: the rule \"%1\".").arg(rule.label));
    }
    return carried;
}

ImportedLevels adapted(const ForeignPages& pages, const GameDefinition& from, const GameDefinition& to)
{
    const auto adaptedPage = [pages, &from, &to](std::size_t page) {
        ForeignLevel level = pages.at(page);
        if (from.adaptImport != nullptr)
            from.adaptImport(level);
        return &from == &to ? level : carriedOver(level, from, to);
    };
    return {&to, {pages.count, adaptedPage}};
}

bool suits(const GameDefinition& game, Drawing drawing)
{
    try {
        const ForeignLevel level = levelFrom(drawing, game);
        std::vector<Text> losses;
        adaptToPalette(drawing, DrawnRules::allIn(game.rules).front(), losses);
        return losses.empty() && plays(level.rules, game);
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

RuleValues ImportedLevels::rulesOf(std::size_t page) const
{
    if (page >= pages.count)
        throw Refusal(plural("Levels", "There is no such page: this has %n page(s).")
                          .count(static_cast<int>(pages.count)));
    RuleValues rules = overDefaults(pages.at(page).rules, *game);
    refuseIfAny(validate(game->rules, rules));
    return rules;
}

Drawing ImportedLevels::drawingOf(std::size_t page) const
{
    return DrawnRules::allIn(game->rules).front().read(overDefaults(pages.at(page).rules, *game));
}

std::optional<ImportedLevels> importForeign(std::string_view text, const GameList& games,
                                            const GameDefinition* wanted)
{
    // JSON is one of our own files, even if its description quotes a fumen code.
    if (trimmed(text).find_first_of("{/") == 0)
        return std::nullopt;
    for (const GameDefinition* game : games) {
        for (const LevelFormat& format : game->levelFormats) {
            if (const ForeignPages pages = format.read(text); pages.count > 0)
                return adapted(pages, *game, wanted != nullptr ? *wanted : *game);
        }
    }
    return std::nullopt;
}

std::optional<ImportedLevels> importRows(std::string_view text, const GameList& games,
                                         const GameDefinition* wanted)
{
    const std::optional<Drawing> drawing = readRows(text);
    if (!drawing)
        return std::nullopt;
    if (wanted == nullptr) {
        const auto found
            = std::ranges::find_if(games, [&](const GameDefinition* game) { return suits(*game, *drawing); });
        wanted = found != games.end() ? *found : games.front();
    }
    return ImportedLevels{wanted, ForeignPages::only(levelFrom(*drawing, *wanted))};
}

Text importableFormats(const GameList& games)
{
    Text names = phrase("Levels", "rows of text");
    for (const GameDefinition* game : games) {
        for (const LevelFormat& format : game->levelFormats)
            names = Text::literal("%1, %2").arg(names).arg(format.name);
    }
    return names;
}

ForeignLevel levelFrom(Drawing drawing, const GameDefinition& game)
{
    const std::vector<DrawnRules> pictures = DrawnRules::allIn(game.rules);
    if (pictures.empty())
        throw Refusal(phrase("Levels", "%1 has no drawing.").arg(game.title));
    const DrawnRules& picture = pictures.front();
    const auto [least, most] = SizeRange::of(picture.arena(), game.rules);
    const Cell size{drawing.cells.width(), drawing.cells.height()};
    if (size.x > most.x || size.y > most.y)
        throw Refusal(doesNotFit(drawing.cells, most));

    ForeignLevel level;
    adaptToPalette(drawing, picture, level.notes);
    drawing.cells
        = drawing.cells.resized(std::max(size.x, least.x), std::max(size.y, least.y), picture.arena().anchor);
    level.rules = picture.write(drawing);
    if (game.adaptImport != nullptr)
        game.adaptImport(level);

    const int seats = game.format(game.rules.defaults()).seats;
    if (picture.starts != nullptr && std::ssize(drawing.starts) < seats && !plays(level.rules, game)) {
        drawing.starts = startsWithRoom(drawing, seats);
        if (RuleValues placed = picture.write(drawing); plays(placed, game)) {
            level.rules = std::move(placed);
            level.notes.push_back(
                phrase("Levels", "The drawing lacks a start, so one is put where there is room."));
        }
    }
    return level;
}

} // namespace quarters
