#include "gamecore/rules/Fingerprint.h"

#include "gamecore/base/Hash.h"

#include <algorithm>

namespace quarters {

namespace {

/// The designer's names, numbered in the order in which they are met, so that renaming changes nothing.
using NameNumbers = std::map<std::pair<NameOf, std::string>, std::size_t>;

struct ValueHasher {
    const Rule& rule;
    Hash& hash;
    NameNumbers& names;

    void operator()(int number) const { hash.add(number); }
    void operator()(bool toggle) const { hash.add(toggle); }

    void operator()(const std::string& text) const
    {
        if (rule.nameOf == NameOf::Nothing || std::ranges::count(rule.choices, text, &Choice::key) > 0)
            hash.add(text);
        else
            hash.add(names.try_emplace({rule.nameOf, text}, names.size()).first->second);
    }

    void operator()(const Records& records) const
    {
        hash.add(records.size());
        for (const Record& record : records) {
            for (const auto& [declared, field] : fieldsOf(rule, record)) {
                const auto given = record.fields.find(declared->key);
                if (given == record.fields.end() || declared->isOnlyLook
                    || (declared->ifAbsent == IfAbsent::UseDefault
                        && given->second == declared->defaultValue))
                    continue;
                std::visit(ValueHasher{*field, hash.add(declared->key), names}, given->second);
            }
            hash.add("end");
        }
    }

    void operator()(const CellGrid& grid) const
    {
        const CellGrid drawing = grid.cropped(rule.grid.anchor);
        hash.add(drawing.height());
        const Cells cells = drawing.filledCells();
        hash.add(cells.size());
        for (const Cell cell : cells)
            hash.add(cell.x).add(cell.y);
        for (const Cell cell : cells) {
            if (const char symbol = drawing.at(cell); symbol != CellGrid::solid)
                hash.add(cell.x).add(cell.y).add(symbol);
        }
    }

    void operator()(const Starts& starts) const
    {
        hash.add(starts.size());
        for (const StartCell& start : starts)
            hash.add(start.cell.x).add(start.cell.y);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            if (const auto heading = starts[index].heading)
                hash.add(index).add(static_cast<int>(*heading));
        }
    }

    void operator()(const NumberList& numbers) const
    {
        hash.add(numbers.size());
        for (const int number : numbers)
            hash.add(number);
    }

    void operator()(const Table& table) const
    {
        const TableRow defaults = rule.defaultRow();
        for (const TableRow& row : table) {
            std::uint64_t inAnyOrder = 0;
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (row[column] != defaults[column])
                    inAnyOrder += Hash().add(rule.columns[column].key).add(row[column]).value();
            }
            hash.add(inAnyOrder);
            if (!row.layer.empty())
                ValueHasher{layerColumn(), hash.add(layerColumn().key), names}(row.layer);
        }
    }
};

} // namespace

std::string fingerprint(const Schema& schema, const RuleValues& values)
{
    Hash hash;
    NameNumbers names;
    for (const auto& [key, value] : values) {
        const Rule& rule = *schema.find(key);
        if (!rule.isSame(value, rule.defaultValue))
            std::visit(ValueHasher{rule, hash.add(key), names}, value);
    }
    return toHex(hash.value());
}

} // namespace quarters
