#include "editor/table/PastedTable.h"

#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace quarters {

namespace {

using Fields = std::vector<std::string>;

/// Without the byte-order mark and the no-break spaces with which some languages group digits.
std::string withoutInvisibles(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xE2\x80\xAF")) {
            text.remove_prefix(3);
        } else if (text.starts_with("\xC2\xA0")) {
            text.remove_prefix(2);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

char separatorOf(std::string_view text, bool hasRoomForColumns)
{
    if (text.find('\t') != std::string_view::npos)
        return '\t';
    // Where only one column fits, a comma can only be a decimal mark.
    return text.find(';') == std::string_view::npos && hasRoomForColumns ? ',' : ';';
}

/// Empty fields at the end are dropped, so a blank line has none.
Fields fieldsOf(std::string_view line, char separator)
{
    Fields fields(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == separator && !quoted)
            fields.emplace_back();
        else
            fields.back() += letter;
    }
    for (std::string& field : fields)
        field = std::string(trimmed(field));
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    return fields;
}

/// "1.234,5", "1,234.5" and "1 234,5" all become "1234.5".
std::string withPlainPoint(std::string number, int decimals)
{
    std::erase(number, ' ');
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string::npos)
        return number;
    const char mark = number[last];
    const std::size_t first = number.find_first_of(".,");
    for (std::size_t at = first; at < last; at = number.find_first_of(".,", at + 1)) {
        if (number.find_first_of(".,", at + 1) != at + 4)
            return {}; // Such as a date.
    }
    const bool looksGrouped = number.size() == last + 4 && first > 0 && number.front() != '0';
    if (looksGrouped && number[first] == mark && (first != last || decimals == 0))
        std::erase(number, mark);
    else if (first != last)
        std::erase(number, mark == '.' ? ',' : '.');
    std::ranges::replace(number, ',', '.');
    return number;
}

/// To the column's decimals, for a number that has more.
ParsedDecimal roundedFor(const Rule& column, const std::string& number)
{
    std::istringstream digits(number);
    digits.imbue(std::locale::classic());
    double value = 0;
    digits >> value;
    constexpr double nudge = 1 + 1e-14; // A half that binary cannot hold still rounds up.
    const double scaled = std::round(value * static_cast<double>(powerOfTen(column.decimals)) * nudge);
    if (std::abs(scaled) > std::numeric_limits<int>::max())
        return {ParsedDecimal::Result::TooLarge};
    // Nearly no time for a row is the fastest fall, and must not turn into "No gravity".
    const bool wouldChangeMeaning = !column.minimumMeans.isEmpty() && scaled == column.minimum && value > 0;
    return {ParsedDecimal::Result::Ok, static_cast<int>(scaled) + (wouldChangeMeaning ? 1 : 0)};
}

/// As in "1,000" and "12.500", where the mark may group digits or start the decimals.
bool isAmbiguous(std::string_view number)
{
    const std::size_t mark = number.find_first_not_of("0123456789");
    return mark >= 1 && mark <= 3 && number.front() != '0' && (number[mark] == ',' || number[mark] == '.')
        && number.size() == mark + 4 && parseWholeNumber(number.substr(mark + 1));
}

/// Those that some number of the text can only mean as a decimal mark.
std::string provenDecimalMarks(const std::vector<Fields>& rows)
{
    std::string marks;
    for (const Fields& fields : rows) {
        for (const std::string_view field : fields) {
            const std::size_t at = field.find_last_of(".,");
            if (at != std::string_view::npos && field.find(field[at]) == at && !isAmbiguous(field)
                && parseWholeNumber(field.substr(at + 1)) && marks.find(field[at]) == std::string::npos)
                marks += field[at];
        }
    }
    return marks;
}

/// Empty if there is no doubt.
Text howItWasRead(const std::string& field, const Rule& column, std::string_view decimalMarks)
{
    if (!isAmbiguous(field)
        || (column.decimals > 0 && field.find_first_of(decimalMarks) != std::string::npos))
        return {};
    const std::string whole = withPlainPoint(field, 0);
    const Text fraction = Rule{.decimals = 3}.numberText(parseDecimal(whole, 0).scaled);
    const Text start = phrase("Editor", "%1 was read as %2, not as %3.").arg(field);
    return column.decimals > 0 ? start.arg(fraction).arg(whole) : start.arg(whole).arg(fraction);
}

int numberIn(const std::string& field, const Rule& column, int row, std::string_view decimalMarks,
             std::vector<Text>& remarks)
{
    const std::string plain = withPlainPoint(field, column.decimals);
    const Text quoted = Text::literal(excerpt(field));
    ParsedDecimal number = parseDecimal(plain, column.decimals);
    if (number.result == ParsedDecimal::Result::TooPrecise) {
        number = roundedFor(column, plain);
        remarks.push_back(inTableCell(
            row, column,
            phrase("Editor", "%1 was rounded to %2.").arg(quoted).arg(column.numberText(number.scaled))));
    } else if (const Text reading = howItWasRead(field, column, decimalMarks); !reading.isEmpty()) {
        remarks.push_back(inTableCell(row, column, reading));
    }
    if (number.result == ParsedDecimal::Result::Ok)
        return number.scaled;
    throw Refusal(inTableCell(row, column,
                              number.result == ParsedDecimal::Result::NotANumber
                                  ? phrase("Editor", "\"%1\" is not a number.").arg(quoted)
                                  : outOfRange(column, quoted)));
}

bool isHeader(const Fields& fields)
{
    return std::ranges::none_of(
        fields, [](const std::string& field) { return field.find_first_of("0123456789+-.,") == 0; });
}

/// The table's column for each field of a row, or none for a field that is left out.
using FieldColumns = std::vector<std::optional<int>>;

FieldColumns columnsFrom(int first, const Rule& rule)
{
    FieldColumns columns;
    for (int x = first; x < std::ssize(rule.columns); ++x)
        columns.emplace_back(x);
    return columns;
}

/// The title is a name, and perhaps a unit on a second line. That unit, or any in brackets, may follow the
/// name.
bool headingMatches(std::string_view heading, std::string_view title)
{
    const auto squeezed = [](std::string_view words) {
        std::string letters = folded(withoutInvisibles(words));
        std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\n'; });
        return letters;
    };
    return squeezed(heading) == squeezed(title)
        || squeezed(heading.substr(0, heading.find_first_of("([")))
        == squeezed(title.substr(0, title.find('\n')));
}

std::optional<int> columnCalled(std::string_view heading, const Rule& rule, const Fields& shownLabels)
{
    for (int x = 0; x < std::ssize(rule.columns); ++x) {
        const Rule& column = rule.columns[x];
        const std::string unit = '\n' + column.unit.english();
        if (headingMatches(heading, column.key + unit)
            || headingMatches(heading, column.label.english() + unit)
            || (x < std::ssize(shownLabels) && headingMatches(heading, shownLabels[x])))
            return x;
    }
    return std::nullopt;
}

/// Other words for the table's own columns, in their order, as in "From" and "Milliseconds".
bool followsTheTable(const FieldColumns& named, const Rule& rule)
{
    for (int x = 0; x < std::ssize(named); ++x) {
        if (named[x].value_or(x) != x)
            return false;
    }
    return named.size() == rule.columns.size();
}

FieldColumns columnsUnder(const Fields& header, const Rule& rule, const Fields& shownLabels,
                          std::vector<Text>& remarks)
{
    FieldColumns columns;
    std::vector<bool> isTaken(rule.columns.size());
    for (const std::string& heading : header) {
        const std::optional<int> x = columnCalled(heading, rule, shownLabels);
        columns.push_back(x && !isTaken[*x] ? x : std::nullopt);
        if (x)
            isTaken[*x] = true;
    }
    if (std::count(isTaken.begin(), isTaken.end(), true) == 0)
        return columnsFrom(0, rule);

    const bool goesByPlace = followsTheTable(columns, rule);
    for (int x = 0; x < std::ssize(header); ++x) {
        if (columns[x])
            continue;
        const std::string heading = header[x].empty() ? std::to_string(x + 1) : excerpt(header[x]);
        remarks.push_back(goesByPlace ? phrase("Editor", R"(Column "%1" was taken for "%2".)")
                                            .arg(heading)
                                            .arg(rule.columns[x].label)
                                      : phrase("Editor", "Column \"%1\" was left out.").arg(heading));
    }
    return goesByPlace ? columnsFrom(0, rule) : columns;
}

std::vector<Fields> rowsOf(std::string_view text, bool hasRoomForColumns)
{
    if (text.size() > maxPastedBytes)
        throw Refusal(phrase("Editor", "The text is too long to be a table."));
    const std::string plain = withoutInvisibles(text);
    const char separator = separatorOf(plain, hasRoomForColumns);
    std::vector<Fields> rows;
    for (const std::string_view line : splitLines(plain)) {
        if (Fields fields = fieldsOf(line, separator); !fields.empty())
            rows.push_back(std::move(fields));
    }
    return rows;
}

} // namespace

PastedTable pastedInto(const Rule& rule, Table table, std::optional<Cell> at, std::string_view text,
                       const std::vector<std::string>& shownLabels)
{
    const bool startsWithWord = text.find_first_of("0123456789") > text.find_first_of("\r\n");
    std::vector<Fields> rows
        = rowsOf(text, startsWithWord || at.value_or(Cell()).x + 1 < std::ssize(rule.columns));
    std::vector<Text> remarks;
    FieldColumns columns = columnsFrom(at.value_or(Cell()).x, rule);
    if (rows.size() > 1 && isHeader(rows.front())) {
        columns = columnsUnder(rows.front(), rule, shownLabels, remarks);
        rows.erase(rows.begin());
        at.reset();
    }
    const Cell origin = at.value_or(Cell());

    const auto rowCount = origin.y + std::ssize(rows);
    if (rows.empty())
        throw Refusal(phrase("Editor", "There is no table to paste."));
    if (rowCount > rule.maximum) {
        throw Refusal(phrase("Rules", "The number of rows must be from %1, not %2.")
                          .arg(rule.rangeText())
                          .arg(rowCount));
    }
    table.resize(at ? std::max(rowCount, std::ssize(table)) : rowCount, rule.defaultRow());

    const std::string decimalMarks = provenDecimalMarks(rows);
    int y = origin.y;
    for (const Fields& fields : rows) {
        if (fields.size() > columns.size())
            throw Refusal(phrase("Editor", "Row %1 has more columns than fit here.").arg(y + 1));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (const std::optional<int> x = columns[i]; x && !fields[i].empty())
                table[y][*x] = numberIn(fields[i], rule.columns[*x], y, decimalMarks, remarks);
        }
        ++y;
    }
    return {std::move(table), std::move(remarks)};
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
