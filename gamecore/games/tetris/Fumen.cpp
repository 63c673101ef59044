#include "gamecore/games/tetris/Fumen.h"

#include "gamecore/base/Words.h"
#include "gamecore/games/tetris/FumenCode.h"
#include "gamecore/games/tetris/Piece.h"
#include "gamecore/games/tetris/Rules.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace quarters::tetris {

namespace {

constexpr int fumenWidth = 10;
constexpr std::string_view fumenSymbols = ".ILOZTJS#"; // By their values.
constexpr int noChange = 8;

/// What happens after a page has been shown.
struct FumenAction {
    static constexpr int rise = 1;
    static constexpr int mirror = 2;
    static constexpr int usualColors = 4;
    static constexpr int hasComment = 8;
    static constexpr int noLock = 16;

    FumenAction(int number, int cellCount)
        : piece(number % 8)
        , turns(number / 8 % 4)
        , pivot{number / 32 % cellCount % fumenWidth, number / 32 % cellCount / fumenWidth}
        , flags(number / 32 / cellCount)
    {
    }

    bool has(int flag) const { return (flags & flag) != 0; }

    /// By the format's own offsets, which are not those of our pieces' boxes.
    std::array<Cell, 4> cells() const
    {
        using Offsets = std::array<Cell, 3>;
        constexpr std::array<Offsets, 7> inverted{{{{{-1, 0}, {1, 0}, {2, 0}}},
                                                   {{{-1, 0}, {1, 0}, {-1, 1}}},
                                                   {{{1, 0}, {0, 1}, {1, 1}}},
                                                   {{{-1, 0}, {0, 1}, {1, 1}}},
                                                   {{{-1, 0}, {1, 0}, {0, 1}}},
                                                   {{{-1, 0}, {1, 0}, {1, 1}}},
                                                   {{{1, 0}, {-1, 1}, {0, 1}}}}};
        // An O has one form. I, S and Z have two, and an upright I hangs down from its second cell.
        const char letter = fumenSymbols[piece];
        const bool hasTwoForms = letter == 'I' || letter == 'S' || letter == 'Z';
        const int quarters = letter == 'O' ? 0 : turns % (hasTwoForms ? 2 : 4);
        const bool turnsBack = letter == 'I' || letter == 'S';
        std::array<Cell, 4> placed{pivot};
        for (std::size_t index = 1; index < placed.size(); ++index) {
            Cell by = inverted[piece - 1][index - 1];
            for (int turn = 0; turn < quarters; ++turn)
                by = turnsBack ? Cell{-by.y, by.x} : Cell{by.y, -by.x};
            placed[index] = pivot + by;
        }
        return placed;
    }

    int piece; ///< Its value; 0 for none.
    int turns;
    Cell pivot;
    int flags;
};

/// The pieces that a comment such as "#Q=[H](C)NEXT;text" still has to play.
class FumenQuiz {
public:
    explicit FumenQuiz(std::string_view comment = {})
    {
        std::string text = folded(comment);
        std::erase(text, ' ');
        if (!text.starts_with("#q=")) {
            m_hasWords = !text.empty();
            return;
        }
        const std::size_t end = std::min(text.find(';'), text.size());
        for (const char letter : text.substr(3, end - 3)) {
            if (const auto capital = static_cast<char>(letter - 'a' + 'A');
                letter >= 'a' && shapeLetters.find(capital) != std::string_view::npos)
                m_pieces += capital;
        }
        m_afterwards = text.substr(std::min(end + 1, text.size()));
        m_hasWords = !m_afterwards.empty();
    }

    const std::string& pieces() const { return m_pieces; }
    bool hasWords() const { return m_hasWords; }

    void play(char letter)
    {
        const std::size_t place = m_pieces.find(letter);
        if (place > 1) // Neither at hand nor to be had by holding.
            return;
        m_pieces.erase(place, 1);
        if (m_pieces.empty())
            *this = FumenQuiz(std::string(m_afterwards));
    }

private:
    std::string m_pieces;
    std::string m_afterwards;
    bool m_hasWords = false;
};

/// Reads the pages of one code in order. A copy goes on from the same place.
class FumenPages {
public:
    explicit FumenPages(fumen::Reader code)
        : m_code(std::move(code))
        , m_rows(m_code.rows(), std::string(fumenWidth, CellGrid::empty))
    {
    }

    std::size_t digitsRead() const { return m_code.digitsRead(); }

    void skip()
    {
        if (const FumenAction action = readPage(); !action.has(FumenAction::noLock))
            carryOut(action);
    }

    /// The page that comes next.
    ForeignLevel peek() const
    {
        FumenPages ahead = *this;
        const FumenAction action = ahead.readPage();
        return ahead.shown(action);
    }

private:
    [[noreturn]] static void refuse()
    {
        throw Refusal(phrase("Tetris", "The fumen code is damaged: it describes no board."));
    }

    int cellCount() const { return m_code.rows() * fumenWidth; }
    int floor() const { return m_code.rows() - 1; }

    FumenAction readPage()
    {
        if (m_pagesUnchanged > 0)
            --m_pagesUnchanged;
        else
            readRuns();
        const FumenAction action(m_code.number(3), cellCount());
        if (action.has(FumenAction::hasComment))
            m_quiz = FumenQuiz(m_code.comment());
        return action;
    }

    void readRuns()
    {
        for (int cell = 0; cell < cellCount();) {
            const int run = m_code.number(2);
            const int change = run / cellCount() - noChange;
            const int length = run % cellCount() + 1;
            const int end = std::min(cell + length, cellCount());
            // Other programs pass over a last run that is too long. After the first word it is refused, or
            // many an ordinary word would read as a page.
            if (end - cell < length && !m_code.isInFirstWord())
                refuse();
            m_hasOverrun = m_hasOverrun || end - cell < length;
            if (change == 0 && length == cellCount())
                m_pagesUnchanged = m_code.number(1);
            for (; cell < end; ++cell) {
                char& symbol = m_rows[cell / fumenWidth][cell % fumenWidth];
                const int value = static_cast<int>(fumenSymbols.find(symbol)) + change;
                if (value < 0 || value >= std::ssize(fumenSymbols))
                    refuse();
                symbol = fumenSymbols[value];
            }
        }
    }

    ForeignLevel shown(const FumenAction& action) const
    {
        ForeignLevel page{.rules = {{"width", fumenWidth},
                                    {"startBoard", CellGrid::fromSymbols({m_rows.begin(), m_rows.end() - 1})},
                                    {"startPieces", m_quiz.pieces().substr(0, Rules::maxStartPieces)}}};
        if (std::ssize(m_quiz.pieces()) > Rules::maxStartPieces)
            page.notes.push_back(
                phrase("Tetris", "Only the first %1 pieces are kept.").arg(Rules::maxStartPieces));
        if (m_rows.back().find_first_not_of(CellGrid::empty) != std::string::npos)
            page.notes.push_back(phrase("Tetris", "Left out: the garbage row under the floor."));
        if (action.piece != 0 && m_quiz.pieces().empty())
            page.notes.push_back(phrase("Tetris", "Left out: the piece that this page places."));
        if (m_hasOverrun)
            page.notes.push_back(
                phrase("Tetris", "Left out: the cells that the code has beyond the end of the board."));
        if (m_quiz.hasWords())
            page.notes.push_back(phrase("Tetris", "Left out: the comment."));
        return page;
    }

    void carryOut(const FumenAction& action)
    {
        if (action.piece != 0) {
            for (const Cell cell : action.cells()) {
                if (cell.x < 0 || cell.x >= fumenWidth || cell.y < 0 || cell.y >= floor())
                    refuse();
                m_rows[cell.y][cell.x] = fumenSymbols[action.piece];
            }
            m_quiz.play(fumenSymbols[action.piece]);
        }
        const std::string noCells(fumenWidth, CellGrid::empty);
        for (auto row = m_rows.begin(); row != m_rows.end() - 1; ++row) {
            if (row->find(CellGrid::empty) == std::string::npos) {
                *row = noCells;
                std::rotate(m_rows.begin(), row, row + 1);
            }
        }
        if (action.has(FumenAction::rise)) {
            m_rows.erase(m_rows.begin());
            m_rows.push_back(noCells);
        }
        if (action.has(FumenAction::mirror))
            std::for_each(m_rows.begin(), m_rows.end() - 1, std::ranges::reverse);
    }

    fumen::Reader m_code;
    std::vector<std::string> m_rows; ///< The last is the garbage row.
    FumenQuiz m_quiz;
    int m_pagesUnchanged = 0;
    bool m_hasOverrun = false;
};

/// The pages of all codes in a text. Each page builds on the one before, so to find one quickly among
/// thousands, reading starts at the nearest of the places that are remembered here.
class FumenIndex {
public:
    std::size_t count() const { return m_count; }

    /// The code ends with the last word at whose end a page ends too. Throws a Refusal if it is damaged.
    void add(const std::shared_ptr<const fumen::Candidate>& code)
    {
        constexpr std::size_t pagesBetweenPlaces = 256;
        FumenPages pages{fumen::Reader(code)};
        std::map<std::size_t, FumenPages> places;
        std::size_t pageCount = 0;
        std::size_t digitCount = 0;
        try {
            for (std::size_t page = 0; page == 0 || pages.digitsRead() < code->digits.size(); ++page) {
                if (page % pagesBetweenPlaces == 0)
                    places.emplace(m_count + page, pages);
                pages.skip();
                if (std::ranges::binary_search(code->wordEnds, pages.digitsRead())) {
                    pageCount = page + 1;
                    digitCount = pages.digitsRead();
                }
            }
        } catch (const Refusal&) {
            // What follows the code are words, unless the first is too long to be one.
            constexpr std::size_t longestWord = 30;
            if (pageCount == 0
                || *std::ranges::upper_bound(code->wordEnds, digitCount) > digitCount + longestWord)
                throw;
        }
        if (!m_codes.insert(code->version + code->digits.substr(0, digitCount)).second)
            return; // A link or a reply often shows the same code twice.
        m_count += pageCount;
        m_places.insert(places.begin(), places.lower_bound(m_count));
    }

    ForeignLevel at(std::size_t page) const
    {
        auto [reached, pages] = *std::prev(m_places.upper_bound(page));
        for (std::size_t skipped = reached; skipped < page; ++skipped)
            pages.skip();
        return pages.peek();
    }

private:
    std::map<std::size_t, FumenPages> m_places; ///< By the page that each reads next.
    std::set<std::string> m_codes;
    std::size_t m_count = 0;
};

} // namespace

ForeignPages readFumen(std::string_view text)
{
    const auto index = std::make_shared<FumenIndex>();
    std::optional<Text> damage;
    for (fumen::Candidate& candidate : fumen::Candidate::allIn(text)) {
        const auto code = std::make_shared<const fumen::Candidate>(std::move(candidate));
        try {
            index->add(code);
        } catch (const Refusal& refusal) {
            if (code->standsAlone && !damage)
                damage = refusal.problems().front().message;
        }
    }
    if (damage && index->count() == 0)
        throw Refusal(*damage);
    const auto pageWithNotes = [index, damage](std::size_t page) {
        ForeignLevel level = index->at(page);
        if (damage)
            level.notes.push_back(phrase("Tetris", "Left out: another code in this text. %1").arg(*damage));
        return level;
    };
    return {index->count(), pageWithNotes};
}

std::string writeFumen(const RuleValues& rules)
{
    constexpr int rows = fumen::Writer::rows;
    constexpr int cellCount = rows * fumenWidth;
    const CellGrid board = std::get<CellGrid>(rules.at("startBoard")).cropped(Anchor::Bottom);
    if (std::get<int>(rules.at("width")) != fumenWidth || board.height() >= rows) {
        throw Refusal(phrase("Tetris", "A fumen board is %1 columns wide and at most %2 rows high.")
                          .arg(fumenWidth)
                          .arg(rows - 1));
    }

    fumen::Writer code;
    const CellGrid field = board.part({0, board.height() + 1 - rows}, fumenWidth, rows);
    for (std::string_view rest = field.symbols(); !rest.empty();) {
        const auto length = static_cast<int>(std::min(rest.find_first_not_of(rest.front()), rest.size()));
        code.number((noChange + static_cast<int>(fumenSymbols.find(rest.front()))) * cellCount + length - 1,
                    2);
        if (length == cellCount)
            code.number(0, 1);
        rest.remove_prefix(length);
    }

    const auto& pieces = std::get<std::string>(rules.at("startPieces"));
    const int flags = FumenAction::usualColors | (pieces.empty() ? 0 : FumenAction::hasComment);
    code.number(32 * cellCount * flags, 3);
    if (!pieces.empty()) // "#Q=[](C)NEXT", escaped as the format wants it.
        code.comment("%23Q%3D%5B%5D%28" + pieces.substr(0, 1) + "%29" + pieces.substr(1));
    return code.code();
}

} // namespace quarters::tetris
