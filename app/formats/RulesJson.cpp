#include "app/formats/RulesJson.h"

#include "app/formats/RecordsJson.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

namespace {

// Each reader throws a Refusal without a key; readRulesInto() adds it.

int readNumber(const Rule& rule, const Json& value)
{
    const std::string digits = bareText(value);
    const ParsedDecimal number = parseDecimal(digits, rule.decimals);
    switch (number.result) {
    case ParsedDecimal::Result::NotANumber:
        refuseValue(value, phrase("Rules", "a number from %1").arg(rule.rangeText()));
    case ParsedDecimal::Result::TooPrecise:
        refuseValue(value,
                    rule.decimals == 0 ? phrase("Rules", "a whole number")
                                       : plural("Rules", "at most %n decimal(s)").count(rule.decimals));
    case ParsedDecimal::Result::TooLarge:
        throw Refusal(outOfRange(rule, Text::literal(excerpt(digits))));
    case ParsedDecimal::Result::Ok:
        break;
    }
    return number.scaled;
}

bool readToggle(const Json& value)
{
    if (const std::optional<bool> toggle = toggleOfWord(bareText(value)))
        return *toggle;
    refuseValue(value, Text::literal("true / false"));
}

std::string readChoice(const Rule& rule, const Json& value)
{
    std::string word = bareText(value);
    const auto found = std::ranges::find_if(rule.choices,
                                            [&](const Choice& choice) { return sameWord(choice.key, word); });
    return found == rule.choices.end() ? word : found->key;
}

std::string readLetters(const Json& value)
{
    if (!value.is_string())
        refuseValue(value, phrase("Rules", "a text in quotes"));
    std::string letters;
    for (const char letter : bareText(value)) {
        if (letter != ' ')
            letters += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return letters;
}

TableRow readTableRow(const Rule& rule, const Json& object, int row)
{
    if (!object.is_object())
        refuseValue(object,
                    phrase("Rules", "a row such as %1")
                        .arg(compactJson(ruleToJson(rule, Table{rule.defaultRow()})[0])));
    TableRow numbers = rule.defaultRow();
    for (const auto& item : object.items()) {
        const bool isLayer = rule.namesLayers && sameWord(item.key(), layerColumn().key);
        const Rule* column = isLayer ? &layerColumn() : findRule(rule.columns, item.key());
        if (column == nullptr) {
            std::vector<std::string> known = keysOf(rule.columns);
            if (rule.namesLayers)
                known.push_back(layerColumn().key);
            throw Refusal(phrase("Rules", "Row %1 has the unknown column \"%2\". %3")
                              .arg(row + 1)
                              .arg(excerpt(item.key()))
                              .arg(suggestionFor(item.key(), known)));
        }
        try {
            if (isLayer)
                numbers.layer = std::get<std::string>(ruleFromJson(*column, item.value()));
            else
                numbers[column - rule.columns.data()] = readNumber(*column, item.value());
        } catch (const Refusal& refusal) {
            throw Refusal(inTableCell(row, *column, refusal.problems().front().message));
        }
    }
    return numbers;
}

Table readTable(const Rule& rule, const Json& value)
{
    if (!value.is_array())
        refuseValue(value, phrase("Rules", "a list of rows"));
    Table table;
    for (const Json& row : value)
        table.push_back(readTableRow(rule, row, static_cast<int>(table.size())));
    return table;
}

CellGrid readGrid(const Rule& rule, const Json& value)
{
    // Short rows are padded, so one long row among many could otherwise ask for gigabytes.
    const bool hasPalette = rule.kind == RuleKind::Grid;
    const int maxSide = hasPalette ? 1000 : 255;
    if (!value.is_array() || !std::ranges::all_of(value, &Json::is_string))
        refuseValue(value, phrase("Rules", "a list of rows such as %1").arg(R"("#..#")"));
    const std::string symbols = rule.symbols() + ' ';
    std::vector<std::string> rows;
    for (const Json& item : value) {
        std::string& row = rows.emplace_back(bareText(item));
        row.erase(row.find_last_not_of(' ') + 1);
        if (std::ssize(row) > maxSide || std::ssize(rows) > maxSide)
            throw Refusal(phrase("Rules", "The drawing is over %1 cells wide or high, which fits no arena.")
                              .arg(maxSide));
        if (const std::size_t at = row.find_first_not_of(symbols); hasPalette && at != std::string::npos)
            throw Refusal(notInPalette(rule, {static_cast<int>(at), static_cast<int>(rows.size()) - 1}));
        if (std::ranges::any_of(row, [](char symbol) { return symbol < ' ' || symbol > '~'; }))
            throw Refusal(phrase("Rules", "Row %1 may hold only plain letters, digits and punctuation.")
                              .arg(std::ssize(rows)));
    }
    return CellGrid::fromSymbols(rows);
}

Direction readHeading(const Json& value)
{
    const std::string word = bareText(value);
    const auto found = std::ranges::find(headingKeys, folded(word));
    if (found == headingKeys.end()) {
        throw Refusal(phrase("Rules", "\"%1\" is not one of: %2.")
                          .arg(excerpt(word))
                          .arg(joined({headingKeys.begin(), headingKeys.end()})));
    }
    return static_cast<Direction>(found - headingKeys.begin());
}

Starts readStarts(const Json& value)
{
    const auto isCell
        = [](const Json& item) { return item.is_array() && (item.size() == 2 || item.size() == 3); };
    if (!value.is_array() || !std::ranges::all_of(value, isCell)) {
        refuseValue(value, phrase("Rules", "a list of cells such as %1").arg(R"([[3, 4], [8, 4, "up"]])"));
    }
    const Rule coordinate{.minimum = 0, .maximum = 254};
    Starts starts;
    for (const Json& item : value) {
        starts.push_back({{readNumber(coordinate, item[0]), readNumber(coordinate, item[1])},
                          item.size() == 3 ? std::optional(readHeading(item[2])) : std::nullopt});
    }
    return starts;
}

NumberList readNumbers(const Rule& rule, const Json& value)
{
    if (!value.is_array())
        refuseValue(value, phrase("Rules", "a list of numbers such as %1").arg("[1, 1, 2, 2]"));
    NumberList numbers;
    for (const Json& item : value)
        numbers.push_back(readNumber(rule, item));
    return numbers;
}

struct ValueWriter {
    const Rule& rule;

    Json operator()(int scaled) const
    {
        // The shortest digits that give back this double are the decimal's own.
        const std::int64_t unit = powerOfTen(rule.decimals);
        return scaled % unit == 0 ? Json(scaled / unit) : Json(scaled / static_cast<double>(unit));
    }

    Json operator()(bool toggle) const { return toggle; }
    Json operator()(const std::string& text) const { return text; }
    Json operator()(const NumberList& numbers) const { return numbers; }
    Json operator()(const Records& records) const { return recordsToJson(rule, records); }

    Json operator()(const CellGrid& grid) const
    {
        std::vector<std::string> rows = grid.toRows();
        if (rule.kind == RuleKind::Rows) { // Many layers are nearly empty, and a preset's size is limited.
            for (std::string& row : rows)
                row.erase(row.find_last_not_of(CellGrid::empty) + 1);
        }
        return rows;
    }

    Json operator()(const Starts& starts) const
    {
        Json items = Json::array();
        for (const auto& [cell, heading] : starts) {
            Json& item = items.emplace_back(Json::array({cell.x, cell.y}));
            if (heading)
                item.push_back(headingKeys[static_cast<std::size_t>(*heading)]);
        }
        return items;
    }

    Json operator()(const Table& table) const
    {
        Json rows = Json::array();
        for (const TableRow& numbers : table) {
            Json& row = rows.emplace_back(Json::object());
            for (std::size_t column = 0; column < numbers.size(); ++column)
                row[rule.columns[column].key] = ValueWriter{rule.columns[column]}(numbers[column]);
            if (!numbers.layer.empty())
                row[layerColumn().key] = numbers.layer;
        }
        return rows;
    }
};

} // namespace

void refuseValue(const Json& value, const Text& expected)
{
    throw Refusal(
        phrase("Rules", "Expected %1, but found %2.").arg(expected).arg(excerpt(compactJson(value))));
}

std::optional<bool> toggleOfWord(std::string_view typed)
{
    const std::string word = folded(typed);
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

RuleValue ruleFromJson(const Rule& rule, const Json& value)
{
    switch (rule.kind) {
    case RuleKind::Number:
        return readNumber(rule, value);
    case RuleKind::Toggle:
        return readToggle(value);
    case RuleKind::Choice:
        return readChoice(rule, value);
    case RuleKind::Text:
        return readLetters(value);
    case RuleKind::Table:
        return readTable(rule, value);
    case RuleKind::Grid:
        return readGrid(rule, value);
    case RuleKind::Starts:
        return readStarts(value);
    case RuleKind::Numbers:
        return readNumbers(rule, value);
    case RuleKind::Records:
    case RuleKind::Record:
        return recordsFromJson(rule, value);
    case RuleKind::Rows:
        return readGrid(rule, value).cropped(rule.grid.anchor);
    case RuleKind::Picture:
        return value.is_array() ? RuleValue(readGrid(rule, value)) : readChoice(rule, value);
    case RuleKind::Words:
    case RuleKind::OfNamedRule:
        break;
    }
    if (value.is_structured() || value.is_null())
        refuseValue(value, phrase("Rules", "a text in quotes"));
    return bareText(value);
}

Json ruleToJson(const Rule& rule, const RuleValue& value)
{
    return std::visit(ValueWriter{rule}, value);
}

Json rulesToJson(const Schema& schema, const RuleValues& values)
{
    Json object = Json::object();
    for (const Rule& rule : schema.rules)
        object[rule.key] = ruleToJson(rule, values.at(rule.key));
    return object;
}

void readRulesInto(RuleValues& values, const Schema& schema, const Json& object, Problems& problems)
{
    if (!object.is_object()) {
        problems.push_back({"rules", phrase("Rules", "Expected keys and values between { and }.")});
        return;
    }
    reportUnknownKeys(object, keysOf(schema.rules), problems);
    for (const Rule& rule : schema.rules) {
        try {
            if (const Json* value = findMember(object, rule.key))
                values[rule.key] = ruleFromJson(rule, *value);
        } catch (const Refusal& refusal) {
            problems.push_back({rule.key, refusal.problems().front().message});
        }
    }
}

void validateAfterReading(const Schema& schema, const RuleValues& values, Problems& problems)
{
    const Problems found = validate(problems.empty() ? schema : Schema{.rules = schema.rules}, values);
    problems.insert(problems.end(), found.begin(), found.end());
}

RuleValues rulesFromJson(const Schema& schema, const Json& object)
{
    RuleValues values = schema.defaults();
    Problems problems;
    readRulesInto(values, schema, object, problems);
    validateAfterReading(schema, values, problems);
    refuseIfAny(std::move(problems));
    return values;
}

} // namespace quarters
