#include "gamecore/games/blockade/Contest.h"

#include "gamecore/base/DrawnLines.h"
#include "gamecore/base/Words.h"
#include "gamecore/games/blockade/Expert.h"
#include "gamecore/games/blockade/Rules.h"
#include "gamecore/grid/WallPadding.h"

#include <algorithm>
#include <span>
#include <utility>

namespace quarters::blockade {

namespace {

std::optional<std::array<std::uint64_t, 2>> parseSize(std::string_view line)
{
    line = trimmed(line);
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const auto width = parseWholeNumber(line.substr(0, gap));
    const auto height = parseWholeNumber(trimmed(line.substr(gap)));
    if (!width || !height)
        return std::nullopt;
    return std::array{*width, *height};
}

/// Reads boards a line at a time, and throws a Refusal at the first thing that is wrong.
class BoardReader {
public:
    /// Gives the board that this line completes. Blank lines between boards do not count.
    std::optional<Snapshot> read(std::string_view line);
    /// Called when there are no more lines.
    void finish() const;

private:
    void readSize(std::string_view line);
    void readRow(std::string_view line);

    CellGrid m_taken; ///< Has no rows between boards.
    std::array<Cells, 2> m_heads;
    int m_rowsRead = 0;
};

std::optional<Snapshot> BoardReader::read(std::string_view line)
{
    if (m_taken.height() == 0) {
        if (!trimmed(line).empty())
            readSize(line);
        return std::nullopt;
    }
    readRow(line);
    if (m_rowsRead < m_taken.height())
        return std::nullopt;

    for (const int seat : bothSeats) {
        if (m_heads[seat].size() != 1) {
            throw Refusal(phrase("Blockade", "The board must show player %1 once, not %2 times.")
                              .arg(seat + 1)
                              .arg(std::ssize(m_heads[seat])));
        }
    }
    return Snapshot{std::exchange(m_taken, {}), {m_heads[0].front(), m_heads[1].front()}};
}

void BoardReader::finish() const
{
    if (m_rowsRead < m_taken.height()) {
        throw Refusal(phrase("Blockade", "The board ends after %1 of its %2 rows.")
                          .arg(m_rowsRead)
                          .arg(m_taken.height()));
    }
}

void BoardReader::readSize(std::string_view line)
{
    const auto size = parseSize(line);
    if (!size || std::ranges::min(*size) < 1 || std::ranges::max(*size) > Arena::maxSide) {
        throw Refusal(phrase("Blockade",
                             "A board starts with its width and height, each from 1 to %1, not with \"%2\".")
                          .arg(Arena::maxSide)
                          .arg(excerpt(line)));
    }
    m_taken = CellGrid(static_cast<int>(size->front()), static_cast<int>(size->back()));
    m_heads = {};
    m_rowsRead = 0;
}

void BoardReader::readRow(std::string_view line)
{
    const int y = m_rowsRead++;
    while (std::ssize(line) > m_taken.width() && trimmed(line.substr(line.size() - 1)).empty())
        line.remove_suffix(1);
    if (line.find_first_not_of("# 12") != std::string_view::npos) {
        throw Refusal(
            phrase("Blockade", "Row %1 of the board may hold only #, 1, 2 and spaces, but is \"%2\".")
                .arg(y + 1)
                .arg(excerpt(line)));
    }
    if (std::ssize(line) != m_taken.width()) {
        throw Refusal(phrase("Blockade", "Row %1 of the board must be %2 cells wide, not %3.")
                          .arg(y + 1)
                          .arg(m_taken.width())
                          .arg(std::ssize(line)));
    }
    for (int x = 0; x < m_taken.width(); ++x) {
        if (line[x] == '#')
            m_taken.setFilled({x, y}, true);
        else if (line[x] != ' ')
            m_heads[line[x] - '1'].push_back({x, y});
    }
}

/// Other programs' mazes begin with their size too, but have no players or other characters.
bool looksLikeContestMap(const std::vector<NumberedLine>& lines)
{
    if (lines.empty() || !parseSize(lines.front().text))
        return false;
    std::string cells;
    for (const NumberedLine& line : std::span(lines).subspan(1))
        cells += trimmed(line.text);
    if (cells.find_first_not_of("# 12") == std::string::npos)
        return cells.empty() || cells.find_first_of("12") != std::string::npos;
    return std::ranges::count(cells, '1') == 1 && std::ranges::count(cells, '2') == 1;
}

class ContestExpert final : public MessageBot {
public:
    std::optional<Datum> receive(const Datum& line, const Time& time) override
    {
        m_hasQuit = sameWord(line.text, "exit"); // A referee ends the game with this word.
        const std::optional<Snapshot> position = m_hasQuit ? std::nullopt : m_reader.read(line.text);
        if (!position)
            return std::nullopt;
        m_expert.consider(*position);
        m_expert.think(
            [&](std::int64_t /*steps*/) { return time.spentMicroseconds() / 1000 >= time.allowedMs; });
        return Datum::of(std::to_string(static_cast<int>(m_expert.choice()) + 1));
    }

    bool hasQuit() const override { return m_hasQuit; }
    void finish() const override { m_reader.finish(); }

private:
    BoardReader m_reader;
    Expert m_expert{0};
    bool m_hasQuit = false;
};

} // namespace

ForeignPages readContestMap(std::string_view text)
{
    DrawnLines drawn = DrawnLines::in(text);
    if (!looksLikeContestMap(drawn.lines))
        return {};
    // A row of free cells is all spaces, so only a line with nothing on it is no row.
    std::erase_if(drawn.lines, [](const NumberedLine& line) { return line.text.empty(); });

    BoardReader reader;
    std::optional<Snapshot> map;
    for (const NumberedLine& line : drawn.lines) {
        if (!map)
            map = reader.read(line.text);
        else
            throw Refusal(
                phrase("Blockade", "The board has more than its %1 rows.").arg(map->taken.height()));
    }
    // Free rows at the bottom were taken for blank lines after the map.
    const std::vector<std::string_view> all = splitLines(text);
    for (std::size_t next = drawn.lines.back().number; !map && next < all.size() && !all[next].empty();
         ++next)
        map = reader.read(all[next]);
    reader.finish();

    const CellGrid walls = paddedWithWalls(map->taken, Rules::minSide);
    return ForeignPages::only({.rules = {{"width", walls.width()},
                                         {"height", walls.height()},
                                         {"walls", walls},
                                         {"starts", Starts{{map->heads[0]}, {map->heads[1]}}}},
                               .notes = drawn.notes});
}

std::unique_ptr<MessageBot> createContestExpert()
{
    return std::make_unique<ContestExpert>();
}

} // namespace quarters::blockade
