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

/// Gives each start that has no heading the one in which it has the most room.
Starts startsFacingRoom(Drawing drawing)
{
    for (StartCell& start : drawing.starts) {
        const auto roomTowards = [&](Direction way) {
            int room = 0;
            for (Cell cell = start.cell + offset(way);
                 drawing.cells.contains(cell) && drawing.cells.at(cell) != CellGrid::solid;
                 cell = cell + offset(way))
                ++room;
            return room;
        };
        start.heading = start.heading.value_or(std::ranges::max(allDirections, {}, roomTowards));
    }
    return drawing.starts;
}

/// Makes a level of another game from the level's drawing. Each other rule that it sets is left out with a
/// note.
ForeignLevel carriedOver(const ForeignLevel& level, const GameDefinition& from, const GameDefinition& to)
{
    const DrawnRules picture = drawnRulesOf(from);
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
    return {&to, {pages.count, adaptedPage, pages.titleOf}};
}

bool suits(const GameDefinition& game, Drawing drawing)
{
    try {
        const ForeignLevel level = levelFrom(drawing, game);
        std::vector<Text> losses;
        adaptToPalette(drawing, drawnRulesOf(game), losses);
        return losses.empty() && plays(level.rules, game);
    } catch (const Refusal&) {
        return false;
    }
}

/// Whether one character makes up the whole of the top and the bottom row, as the wall of a maze does.
bool isFramed(const TypedRows& rows)
{
    const std::vector<int>& top = rows.rows.front();
    return rows.rows.size() > 2 && top == rows.rows.back() && std::ranges::count(top, 0) == rows.width()
        && usualMeaningOf(rows.characters[0].text) != Meaning::Empty;
}

/// Where players exchange boards that stand on a floor, they write them with the letters of the pieces alone.
/// This gives the game whose pieces the rows consist of, or null.
const GameDefinition* gameOfPieces(const TypedRows& rows, const GameList& games)
{
    for (const GameDefinition* game : games) {
        if (game->levelFormats.empty() || drawnRulesOf(*game).arena().anchor != Anchor::Bottom)
            continue;
        const std::string symbols = drawnRulesOf(*game).symbols();
        const auto isEmpty = [](const TypedRows::Character& character) {
            return usualMeaningOf(character.text) == Meaning::Empty;
        };
        const auto isPieceOrEmpty = [&](const TypedRows::Character& character) {
            return isEmpty(character)
                || (usualMeaningOf(character.text) == Meaning::Letter
                    && symbols.find(character.text) != std::string::npos);
        };
        if (std::ranges::all_of(rows.characters, isPieceOrEmpty)
            && !std::ranges::all_of(rows.characters, isEmpty) && !isFramed(rows))
            return game;
    }
    return nullptr;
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

Preset ImportedLevels::presetOf(std::size_t page, const std::string& source) const
{
    Preset preset{.game = game->id, .name = source, .rules = rulesOf(page)};
    if (pages.isCollection() && pages.count > 1 && !source.empty())
        preset.name += ' ' + std::to_string(page + 1);
    if (std::string title = titleOf(page); !title.empty())
        preset.name = std::move(title);
    const ForeignLevel level = pages.at(page);
    preset.author = level.author;
    preset.briefing.goal = level.goal.english();
    preset.briefing.scenery = level.scenery;
    return preset;
}

Drawing ImportedLevels::drawingOf(std::size_t page) const
{
    return drawnRulesOf(*game).read(overDefaults(pages.at(page).rules, *game));
}

std::optional<ImportedLevels> importForeign(std::string_view text, const GameList& games,
                                            const GameDefinition* wanted)
{
    if (looksLikeJson(text))
        return std::nullopt;
    for (const GameDefinition* game : games) {
        for (const LevelFormat& format : game->levelFormats) {
            if (const ForeignPages pages = format.read(text); pages.count > 0)
                return adapted(pages, *game, wanted != nullptr ? *wanted : *game);
        }
    }
    return std::nullopt;
}

bool looksLikeJson(std::string_view text)
{
    // A file may begin with a comment. A chat message may begin with "/me" or "{clan}", but has no keys.
    const bool hasKey
        = text.find("\":") != std::string_view::npos || text.find("\" :") != std::string_view::npos;
    return hasKey && trimmed(text).find_first_of("{/") == 0;
}

Legend legendFor(const TypedRows& rows, Legend legend, const GameList& games, const GameDefinition* wanted)
{
    if (wanted == nullptr && legend.empty())
        wanted = gameOfPieces(rows, games);
    if (wanted == nullptr)
        return completed(std::move(legend), rows, nullptr);
    const DrawnRules picture = drawnRulesOf(*wanted);
    return completed(std::move(legend), rows, &picture);
}

ImportedLevels importRows(const TypedRows& rows, const Legend& legend, const GameList& games,
                          const GameDefinition* wanted)
{
    const Drawing drawing = drawingOf(rows, legend);
    const bool hasOnlyLetters = std::ranges::all_of(legend, [](const auto& entry) {
        return entry.second == Meaning::Letter || entry.second == Meaning::Empty;
    });
    if (wanted == nullptr && hasOnlyLetters)
        wanted = gameOfPieces(rows, games);
    if (wanted == nullptr) {
        const auto found
            = std::ranges::find_if(games, [&](const GameDefinition* game) { return suits(*game, drawing); });
        wanted = found != games.end() ? *found : games.front();
    }
    ForeignLevel level = levelFrom(drawing, *wanted);
    level.notes.insert(level.notes.begin(), rows.notes.begin(), rows.notes.end());
    return {wanted, ForeignPages::only(std::move(level))};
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

Text firstMisfitIn(std::string_view text)
{
    // A letter can be a portal, so it is named only if nothing else is wrong.
    const Text misfit
        = phrase("Levels", R"(The first character that does not fit in a drawing is "%1", in line %2.)");
    Text firstLetter;
    for (int number = 1; const std::string_view line : splitLines(text)) {
        for (const std::string_view character : charactersOf(line)) {
            const std::optional<Meaning> usual = usualMeaningOf(character);
            if (!usual && character != "\t")
                return misfit.arg(excerpt(character)).arg(number);
            if (usual == Meaning::Letter && firstLetter.isEmpty())
                firstLetter = misfit.arg(character).arg(number);
        }
        ++number;
    }
    return firstLetter;
}

DrawnRules drawnRulesOf(const GameDefinition& game)
{
    const std::vector<DrawnRules> pictures = DrawnRules::allIn(game.rules);
    if (pictures.empty() || pictures.front().grid == nullptr)
        throw Refusal(phrase("Levels", "%1 has no drawing.").arg(game.title));
    return pictures.front();
}

ForeignLevel levelFrom(Drawing drawing, const GameDefinition& game)
{
    const DrawnRules picture = drawnRulesOf(game);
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

    const auto tryStarts = [&](Starts starts, const Text& note) {
        if (const RuleValues placed = picture.write({drawing.cells, std::move(starts)});
            plays(placed, game)) {
            level.rules = placed;
            level.notes.push_back(note);
        }
    };
    if (picture.starts != nullptr && !plays(level.rules, game)) {
        drawing.starts = startsFacingRoom(drawing);
        tryStarts(drawing.starts,
                  phrase("Levels", "A start would face a wall, so it is turned to where there is room."));
    }
    if (picture.starts != nullptr && !plays(level.rules, game)) {
        tryStarts(startsWithRoom(drawing, game.format(game.rules.defaults()).seats),
                  phrase("Levels", "The drawing lacks a start, so one is put where there is room."));
    }
    return level;
}

} // namespace quarters
