#include "editor/table/PastedTable.h"

#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>
#include <numeric>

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

int numberIn(const std::string& field, const Rule& column, int row)
{
    const ParsedDecimal number = parseDecimal(withPlainPoint(field, column.decimals), column.decimals);
    const Text quoted = Text::literal(excerpt(field));
    Text message = outOfRange(column, quoted);
    if (number.result == ParsedDecimal::Result::Ok)
        return number.scaled;
    if (number.result == ParsedDecimal::Result::NotANumber)
        message = phrase("Editor", "\"%1\" is not a number.").arg(quoted);
    else if (number.result == ParsedDecimal::Result::TooPrecise)
        message = phrase("Editor", "%1 has too many decimals.").arg(quoted);
    throw Refusal(inTableCell(row, column, message));
}

bool isHeader(const Fields& fields)
{
    return std::ranges::none_of(
        fields, [](const std::string& field) { return field.find_first_of("0123456789+-.,") == 0; });
}

/// The column of each field, if the header names them all.
std::optional<std::vector<int>> namedColumns(const Rule& rule, const Fields& header)
{
    std::vector<int> columns;
    for (const std::string& name : header) {
        const auto found = std::ranges::find_if(rule.columns, [&](const Rule& column) {
            return sameWord(column.key, name) || sameWord(column.label.english(), name);
        });
        if (found == rule.columns.end())
            return std::nullopt;
        columns.push_back(static_cast<int>(found - rule.columns.begin()));
    }
    return columns;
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

Table pastedInto(const Rule& rule, Table table, std::optional<Cell> at, std::string_view text)
{
    const bool startsWithWord = text.find_first_of("0123456789") > text.find_first_of("\r\n");
    std::vector<Fields> rows
        = rowsOf(text, startsWithWord || at.value_or(Cell()).x + 1 < std::ssize(rule.columns));
    std::optional<std::vector<int>> columns;
    if (rows.size() > 1 && isHeader(rows.front())) {
        columns = namedColumns(rule, rows.front());
        rows.erase(rows.begin());
        at.reset();
    }
    const Cell origin = at.value_or(Cell());
    if (!columns) {
        columns.emplace(rule.columns.size() - origin.x);
        std::iota(columns->begin(), columns->end(), origin.x);
    }

    const auto rowCount = origin.y + std::ssize(rows);
    if (rows.empty())
        throw Refusal(phrase("Editor", "There is no table to paste."));
    if (rowCount > rule.maximum) {
        throw Refusal(phrase("Rules", "The number of rows must be from %1, not %2.")
                          .arg(rule.rangeText())
                          .arg(rowCount));
    }
    table.resize(at ? std::max(rowCount, std::ssize(table)) : rowCount, rule.defaultRow());

    int y = origin.y;
    for (const Fields& fields : rows) {
        if (fields.size() > columns->size())
            throw Refusal(phrase("Editor", "Row %1 has more columns than fit here.").arg(y + 1));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const int x = (*columns)[i];
            if (!fields[i].empty())
                table[y][x] = numberIn(fields[i], rule.columns[x], y);
        }
        ++y;
    }
    return table;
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
