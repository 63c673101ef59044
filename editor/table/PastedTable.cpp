// A comma may separate fields, group digits or start the decimals. So the text is read with every possible
// separator and decimal mark. The readings that fit it best remain, and if they differ the user chooses.
#include "editor/table/PastedTable.h"

#include "editor/table/PastedHeader.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>
#include <span>

namespace quarters {

namespace {

/// Signs that a reading is not the one that was meant, the strongest first.
struct Doubts {
    bool mixesDecimalMarks = false;
    bool hasUnevenRows = false;
    bool hasLeadingZero = false; ///< As when "1,000" is cut into two fields.
    bool hasFractionInWholeColumn = false;
    bool leavesColumnsOut = false; ///< It replaces the table, but has fewer columns.

    friend auto operator<=>(const Doubts&, const Doubts&) = default;
};

struct Reading {
    PastedTable result;
    Doubts doubts;
    std::vector<std::string> lines;    ///< The text of each row of numbers.
    std::vector<std::string> meanings; ///< The numbers that each of those lines was read as.
};

/// A blank field leaves its cell as it is.
bool isBlank(const std::string& field)
{
    return field.empty() || field == "-" || field == "–";
}

class TableReader {
public:
    TableReader(const Rule& rule, Table table, const Paste& paste, char decimalMark)
        : m_rule(rule)
        , m_paste(paste)
        , m_decimalMark(decimalMark)
        , m_reading{{std::move(table)}}
    {
    }

    Reading read(std::span<const PastedRow> rows)
    {
        const std::span above = rows.first(linesAboveNumbers(rows));
        rows = rows.subspan(above.size());

        if (rows.empty())
            throw Refusal(phrase("Editor", "There is no table to paste."));

        const std::optional<Cell> at = above.empty() ? m_paste.at : std::nullopt;
        const Cell origin = at.value_or(Cell());
        m_columns = columnsFrom(origin.x, m_rule);
        std::size_t fieldCount = rows.front().fields.size();
        if (!above.empty())
            fieldCount = readHeader(above);

        const auto rowCount = origin.y + std::ssize(rows);
        if (rowCount > m_rule.maximum || (!at && rowCount < m_rule.minimum)) {
            throw Refusal(phrase("Rules", "The number of rows must be from %1, not %2.")
                              .arg(m_rule.rangeText())
                              .arg(rowCount));
        }
        Table& table = m_reading.result.table;
        table.resize(at ? std::max(rowCount, std::ssize(table)) : rowCount, m_rule.defaultRow());
        for (int y = origin.y; const PastedRow& row : rows) {
            readRow(row, y++);
            m_reading.doubts.hasUnevenRows |= row.fields.size() != fieldCount;
        }
        m_reading.doubts.leavesColumnsOut = !at && fieldCount < m_rule.columns.size();
        return std::move(m_reading);
    }

private:
    std::size_t linesAboveNumbers(std::span<const PastedRow> rows) const
    {
        const auto numbers
            = std::ranges::find_if(rows, [this](const PastedRow& row) { return hasNumbers(row); });
        return numbers == rows.end() || std::ranges::all_of(rows.front().fields, isBlank)
            ? 0
            : numbers - rows.begin();
    }

    bool hasNumbers(const PastedRow& row) const
    {
        return std::ranges::any_of(row.fields, [this](const std::string& field) {
            return (field.find_first_of("0123456789+-.,") == 0
                    && field.find_first_of("0123456789") != std::string::npos)
                || std::ranges::any_of(m_rule.columns, [&](const Rule& column) {
                       return namesMinimum(field, column, m_paste.translate);
                   });
        });
    }

    /// Of the lines above the numbers, the header is the one that names the most columns. The others are
    /// titles or units. Returns the header's length.
    std::size_t readHeader(std::span<const PastedRow> above)
    {
        const PastedRow& header = *std::ranges::max_element(above, {}, [this](const PastedRow& row) {
            return std::pair(knownHeadingsIn(row.fields, m_rule, m_paste.shownLabels), row.fields.size());
        });
        std::vector<Text>& remarks = m_reading.result.remarks;
        for (const PastedRow& row : above) {
            if (&row != &header)
                remarks.push_back(phrase("Editor", "The line \"%1\" was left out.").arg(excerpt(row.line)));
        }
        m_columns = columnsUnder(header.fields, m_rule, m_paste.shownLabels, remarks);
        return header.fields.size();
    }

    void readRow(const PastedRow& row, int y)
    {
        if (row.fields.size() > m_columns.size())
            throw Refusal(phrase("Editor", "Row %1 has more columns than fit here.").arg(y + 1));
        std::vector<std::string> numbers;
        for (std::size_t i = 0; i < row.fields.size(); ++i) {
            const std::string& field = row.fields[i];
            if (const std::optional<int> x = m_columns[i]; x && !isBlank(field)) {
                const int number = m_reading.result.table[y][*x] = readField(field, m_rule.columns[*x], y);
                numbers.push_back(formatDecimal(number, m_rule.columns[*x].decimals));
            }
        }
        m_reading.lines.push_back(row.line);
        m_reading.meanings.push_back(joined(numbers, "  |  "));
    }

    int readField(const std::string& field, const Rule& column, int y)
    {
        PastedNumber number;
        try {
            number = pastedNumber(field, column, m_decimalMark, m_paste.translate);
        } catch (const Refusal& refusal) {
            throw Refusal(inTableCell(y, column, refusal.problems().front().message));
        }
        if (number.isRounded) {
            const Text rounding = phrase("Editor", "%1 was rounded to %2.");
            m_reading.result.remarks.push_back(
                inTableCell(y, column, rounding.arg(excerpt(field)).arg(column.numberText(number.scaled))));
        }
        Doubts& doubts = m_reading.doubts;
        doubts.mixesDecimalMarks |= number.hasOtherMark;
        doubts.hasLeadingZero |= field.starts_with('0') && field.find_first_of("0123456789", 1) == 1;
        doubts.hasFractionInWholeColumn |= number.isRounded && column.decimals == 0;
        return number.scaled;
    }

    const Rule& m_rule;
    const Paste& m_paste;
    char m_decimalMark;
    FieldColumns m_columns;
    Reading m_reading;
};

/// The readings with the fewest doubts. If the text cannot be read at all, it throws the first refusal.
std::vector<Reading> bestReadings(const Rule& rule, const Table& table, const Paste& paste)
{
    const std::string text = withoutInvisibles(paste.text);
    std::vector<Reading> readings;
    Problems firstRefusal;
    for (const char separator : possibleSeparators(text)) {
        const std::vector<PastedRow> rows = pastedRows(text, separator);
        for (const char decimalMark : paste.decimalMarks) {
            try {
                Reading reading = TableReader(rule, table, paste, decimalMark).read(rows);
                // Spaces also stand between words, so they separate columns only in a table that is regular.
                if (separator != ' ' || !reading.doubts.hasUnevenRows)
                    readings.push_back(std::move(reading));
            } catch (const Refusal& refusal) {
                if (firstRefusal.empty() && separator != ' ')
                    firstRefusal = refusal.problems();
            }
        }
    }
    if (readings.empty())
        throw Refusal(firstRefusal);
    const Doubts fewest = std::ranges::min_element(readings, {}, &Reading::doubts)->doubts;
    std::erase_if(readings, [&](const Reading& reading) { return reading.doubts != fewest; });
    return readings;
}

} // namespace

std::optional<PastedTable> pastedInto(const Rule& rule, const Table& table, const Paste& paste,
                                      const AskMeaning& ask)
{
    if (paste.text.size() > maxPastedBytes)
        throw Refusal(phrase("Editor", "The text is too long to be a table."));

    std::vector<Reading> readings = bestReadings(rule, table, paste);
    for (std::size_t row = 0; row < readings.front().lines.size(); ++row) {
        const auto meaningIn = [row](const Reading& reading) {
            return row < reading.meanings.size() ? reading.meanings[row] : std::string();
        };
        std::vector<std::string> meanings;
        for (const Reading& reading : readings) {
            if (std::ranges::count(meanings, meaningIn(reading)) == 0)
                meanings.push_back(meaningIn(reading));
        }
        const std::optional<std::size_t> answer
            = meanings.size() > 1 ? ask(readings.front().lines[row], meanings) : 0;
        if (!answer)
            return std::nullopt;
        std::erase_if(readings,
                      [&](const Reading& reading) { return meaningIn(reading) != meanings[*answer]; });
    }
    return readings.front().result;
}

std::string copiedFrom(const Rule& rule, const Table& table, Cell first, Cell last, char decimalMark)
{
    const Cell size = last - first + Cell{1, 1};
    const bool isWhole = size.x == std::ssize(rule.columns) && size.y == std::ssize(table);
    std::string text = isWhole ? joined(keysOf(rule.columns), "\t") + '\n' : "";
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            std::string number = formatDecimal(table[y][x], rule.columns[x].decimals);
            std::ranges::replace(number, '.', decimalMark);
            text += number + (x == last.x ? '\n' : '\t');
        }
    }
    return text;
}

} // namespace quarters
