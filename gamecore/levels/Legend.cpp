#include "gamecore/levels/Legend.h"

#include "gamecore/base/Words.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace quarters {

namespace {

bool isSeatNumber(std::string_view character)
{
    return character.size() == 1 && character.front() >= '1' && character.front() <= '8';
}

std::optional<Direction> headingOfArrow(std::string_view character)
{
    return charactersOf(character).size() == 1 ? directionOfSign(character, startArrows) : std::nullopt;
}

Meaning meaningNamed(std::string_view word)
{
    const std::vector<std::string> names{"wall", "empty", "start", "fruit", "letter"};
    const auto found = std::ranges::find(names, folded(word));
    if (found == names.end()) {
        throw Refusal(Text::literal(R"(A character cannot mean "%1". It can mean: %2.)")
                          .arg(excerpt(trimmed(word)))
                          .arg(joined(names)));
    }
    return static_cast<Meaning>(found - names.begin());
}

/// How often one letter of the alphabet stands in a drawing, not counting what the legend explains.
struct LetterCounts {
    LetterCounts(char letter, const TypedRows& rows, const Legend& legend)
    {
        const auto countOf = [&](std::string_view alphabet) {
            const std::string_view character = alphabet.substr(portal::linkOf(letter), 1);
            return legend.contains(character) ? 0 : rows.countOf(character);
        };
        capitals = countOf(portal::letters);
        smalls = countOf(portal::exitLetters);
    }

    bool makeAPortal() const { return smalls == 1 ? capitals > 0 : smalls == 0 && capitals == 2; }

    int capitals = 0;
    int smalls = 0;
};

/// The letters of a game that has no portals. Each stands for itself, and needs no partner.
std::string lettersOfOwn(const DrawnRules* rules)
{
    std::string letters = rules != nullptr ? rules->symbols() : "";
    std::erase_if(letters, std::not_fn(portal::isEnd));
    return std::ranges::any_of(letters, portal::isExit) ? "" : letters;
}

} // namespace

Legend readLegend(std::string_view text)
{
    Legend legend;
    do {
        // The search starts at the second character, because the first may itself be "=" or ",".
        const std::size_t equals = text.find('=', text.starts_with(" ==") ? 2 : 1);
        if (equals == std::string_view::npos)
            throw Refusal(Text::literal(R"("%1" is not of the form 1=wall,0=empty.)").arg(excerpt(text)));
        const std::size_t end = std::min(text.find(',', equals), text.size());
        const std::string_view key = trimmed(text.substr(0, equals));
        const std::string character(key.empty() || sameWord(key, "space") ? " " : key);
        const Meaning meaning = meaningNamed(text.substr(equals + 1, end - equals - 1));
        if (meaning == Meaning::Letter && usualMeaningOf(character) != Meaning::Letter)
            throw Refusal(Text::literal(R"("%1" is not a letter from A to Z.)").arg(excerpt(character)));
        if (legend.try_emplace(character, meaning).first->second != meaning)
            throw Refusal(Text::literal(R"("%1" is given two meanings.)").arg(excerpt(character)));
        text.remove_prefix(std::min(end + 1, text.size()));
    } while (!trimmed(text).empty());
    return legend;
}

std::optional<Meaning> usualMeaningOf(std::string_view character)
{
    static const Legend usual{{"#", Meaning::Wall},           {"█", Meaning::Wall},  {"■", Meaning::Wall},
                              {".", Meaning::Empty},          {" ", Meaning::Empty}, {"_", Meaning::Empty},
                              {"-", Meaning::Empty},          {"0", Meaning::Empty}, {"·", Meaning::Empty},
                              {{Maze::fruit}, Meaning::Fruit}};
    if (const auto found = usual.find(character); found != usual.end())
        return found->second;
    if (isSeatNumber(character) || headingOfArrow(character))
        return Meaning::Start;
    return character.size() == 1 && portal::isEnd(character.front()) ? std::optional(Meaning::Letter)
                                                                     : std::nullopt;
}

Legend completed(Legend legend, const TypedRows& rows, const DrawnRules* rules)
{
    const std::string ownLetters = lettersOfOwn(rules);
    // People type walls as X. One alone is more likely a mark, and a pair is a portal.
    const LetterCounts crosses('X', rows, legend);
    const bool crossesAreWalls
        = !ownLetters.empty() || (!crosses.makeAPortal() && crosses.capitals + crosses.smalls > 1);
    for (const TypedRows::Character& character : rows.characters) {
        if (usualMeaningOf(character.text) == Meaning::Wall
            || (crossesAreWalls && sameWord(character.text, "x")))
            legend.try_emplace(character.text, Meaning::Wall);
    }
    // Where no character is known to be a wall, any of them may be meant as one.
    const bool hasWalls = std::ranges::any_of(rows.characters, [&](const TypedRows::Character& character) {
        const auto entry = legend.find(character.text);
        return entry != legend.end() && entry->second == Meaning::Wall;
    });

    const auto isCertain = [&](const TypedRows::Character& character, Meaning usual) {
        const char first = character.text.front();
        if (usual == Meaning::Letter) {
            return ownLetters.find(portal::letters[portal::linkOf(first)]) != std::string::npos
                || (hasWalls && LetterCounts(first, rows, legend).makeAPortal());
        }
        if (usual == Meaning::Empty)
            return hasWalls || first == CellGrid::empty || first == ' ' || !ownLetters.empty();
        return hasWalls && (character.count == 1 || !isSeatNumber(character.text));
    };
    Legend certain;
    for (const TypedRows::Character& character : rows.characters) {
        if (const auto usual = usualMeaningOf(character.text); usual && isCertain(character, *usual))
            certain[character.text] = *usual;
    }
    legend.merge(certain);
    return legend;
}

std::vector<TypedRows::Character> missingFrom(const Legend& legend, const TypedRows& rows)
{
    std::vector<TypedRows::Character> missing = rows.characters;
    std::erase_if(missing,
                  [&](const TypedRows::Character& character) { return legend.contains(character.text); });
    return missing;
}

Drawing drawingOf(const TypedRows& rows, const Legend& legend)
{
    rows.refuseIfTooLarge();
    Drawing drawing{CellGrid(rows.width(), static_cast<int>(rows.rows.size()))};
    std::multimap<char, StartCell> starts; // Numbered ones come first, and then the others in reading order.
    for (int y = 0; y < drawing.cells.height(); ++y) {
        for (int x = 0; x < std::ssize(rows.rows[y]); ++x) {
            const std::string& character = rows.characters[rows.rows[y][x]].text;
            const auto entry = legend.find(character);
            const Meaning meaning = entry != legend.end() ? entry->second : Meaning::Empty;
            if (meaning == Meaning::Start)
                starts.insert(
                    {isSeatNumber(character) ? character.front() : '9', {{x, y}, headingOfArrow(character)}});
            else if (meaning == Meaning::Wall)
                drawing.cells.setFilled({x, y}, true);
            else if (meaning != Meaning::Empty)
                drawing.cells.set({x, y}, meaning == Meaning::Fruit ? Maze::fruit : character.front());
        }
    }
    for (const auto& [order, start] : starts)
        drawing.starts.push_back(start);
    return drawing;
}

bool looksDrawn(const TypedRows& rows)
{
    std::vector<int> counts;
    int smallLetters = 0;
    int filled = 0;
    bool areAllKnown = true;
    for (const TypedRows::Character& character : rows.characters) {
        const std::optional<Meaning> usual = usualMeaningOf(character.text);
        counts.push_back(character.count);
        smallLetters
            += usual == Meaning::Letter && portal::isExit(character.text.front()) ? character.count : 0;
        filled += usual != Meaning::Empty ? character.count : 0;
        areAllKnown = areAllKnown && usual;
    }
    if (counts.empty())
        return false;
    if (areAllKnown && 2 * smallLetters <= filled)
        return true;

    // A drawing repeats a few characters over and over, and words do not. Corners and crossings can make
    // several kinds of wall.
    constexpr int mostKinds = 40;
    std::ranges::sort(counts, std::greater());
    const int cells = std::reduce(counts.begin(), counts.end());
    const int commonest
        = std::reduce(counts.begin(), counts.begin() + std::min<std::ptrdiff_t>(3, std::ssize(counts)));
    return std::ssize(counts) <= std::min(mostKinds, cells / 2) && 2 * commonest > cells;
}

} // namespace quarters
