#include "gamecore/rules/Rule.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

int GridShape::widthIn(const RuleValues& values) const
{
    return widthKey.empty() ? width : (std::get<int>(values.at(widthKey)) + cellSize - 1) / cellSize;
}

int GridShape::heightIn(const RuleValues& values) const
{
    return heightKey.empty() ? height : (std::get<int>(values.at(heightKey)) + cellSize - 1) / cellSize;
}

Text Rule::numberText(int scaled) const
{
    int shown = decimals;
    for (; shown > 0 && scaled % 10 == 0; --shown)
        scaled /= 10;
    return Text::number(scaled, shown);
}

Text Rule::valueText(const RuleValue& value) const
{
    if (const int* number = std::get_if<int>(&value))
        return *number == minimum && !minimumMeans.isEmpty() ? minimumMeans : numberText(*number);
    if (const bool* toggle = std::get_if<bool>(&value))
        return *toggle ? phrase("Rules", "on") : phrase("Rules", "off");
    if (const auto* text = std::get_if<std::string>(&value)) {
        const auto choice = std::ranges::find(choices, *text, &Choice::key);
        return choice == choices.end() ? Text::literal(*text) : choice->label;
    }
    if (const auto* numbers = std::get_if<NumberList>(&value)) {
        std::vector<std::string> digits(numbers->size());
        std::ranges::transform(*numbers, digits.begin(), [](int number) { return std::to_string(number); });
        return numbers->empty() ? minimumMeans : Text::literal(joined(digits));
    }
    return phrase("Rules", "custom");
}

Text Rule::rangeText() const
{
    return phrase("Rules", "%1 to %2").arg(numberText(minimum)).arg(numberText(maximum));
}

bool Rule::usesCell(const Table& table, Cell cell) const
{
    const Rule& column = columns[cell.x];
    return column.appliesIn == nullptr || column.appliesIn(cell.y, table[cell.y]);
}

std::vector<std::string> Rule::choiceKeys() const
{
    std::vector<std::string> keys(choices.size());
    std::ranges::transform(choices, keys.begin(), &Choice::key);
    return keys;
}

std::string Rule::symbols() const
{
    std::string all{CellGrid::empty, CellGrid::solid};
    for (const Symbol& symbol : palette)
        all += symbol.characters;
    return all;
}

Text Rule::paletteText() const
{
    Text text = phrase("Rules", R"("." (empty))");
    for (const Symbol& symbol : palette) {
        const std::string_view all = symbol.characters;
        const Text entry = all.size() == 1
            ? Text::literal(R"("%1")").arg(all)
            : phrase("Rules", R"("%1" to "%2")").arg(all.substr(0, 1)).arg(all.substr(all.size() - 1));
        text = Text::literal("%1, %2 (%3)").arg(text).arg(entry).arg(symbol.name);
    }
    return text;
}

TableRow Rule::defaultRow() const
{
    TableRow row;
    for (const Rule& column : columns)
        row.push_back(std::get<int>(column.defaultValue));
    return row;
}

bool Rule::isSame(const RuleValue& a, const RuleValue& b) const
{
    if (kind != RuleKind::Grid)
        return a == b;
    return std::get<CellGrid>(a).cropped(grid.anchor) == std::get<CellGrid>(b).cropped(grid.anchor);
}

const Rule& layerColumn()
{
    static const Rule column{
        .key = "layer",
        .help = phrase("Rules", "The layer that arrives with this wave, and not at the start."),
        .maximum = 100,
        .nameOf = NameOf::Layer,
        .kind = RuleKind::Words,
        .defaultValue = std::string()};
    return column;
}

const Rule* wordOf(const Rule& list, const Record& record)
{
    const auto found = std::ranges::find_if(
        list.columns, [&](const Rule& word) { return record.fields.contains(word.key); });
    return list.columnsAreWords && found != list.columns.end() ? &*found : nullptr;
}

std::vector<RecordField> fieldsOf(const Rule& list, const Record& record)
{
    const Rule* word = wordOf(list, record);
    if (list.columnsAreWords && word == nullptr)
        return {};
    std::vector<RecordField> fields;
    if (word != nullptr)
        fields.push_back({word, word});
    for (const Rule& field : word != nullptr ? word->columns : list.columns) {
        const auto* name = word != nullptr ? record.find<std::string>(word->key) : nullptr;
        if (field.kind != RuleKind::OfNamedRule)
            fields.push_back({&field, &field});
        else if (const Rule* named = name != nullptr ? findRule(field.columns, *name) : nullptr)
            fields.push_back({&field, named});
    }
    return fields;
}

std::vector<std::string> keysOf(const std::vector<Rule>& rules)
{
    std::vector<std::string> keys(rules.size());
    std::ranges::transform(rules, keys.begin(), &Rule::key);
    return keys;
}

const Rule* findRule(const std::vector<Rule>& rules, std::string_view key)
{
    const auto found = std::ranges::find_if(rules, [&](const Rule& rule) { return sameWord(rule.key, key); });
    return found == rules.end() ? nullptr : &*found;
}

} // namespace quarters
