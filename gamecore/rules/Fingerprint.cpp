#include "gamecore/rules/Fingerprint.h"

#include "gamecore/base/Hash.h"

namespace quarters {

namespace {

struct ValueHasher {
    const Rule& rule;
    Hash& hash;

    void operator()(int number) const { hash.add(number); }
    void operator()(bool toggle) const { hash.add(toggle); }
    void operator()(const std::string& text) const { hash.add(text); }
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
        }
    }
};

} // namespace

std::string fingerprint(const Schema& schema, const RuleValues& values)
{
    Hash hash;
    for (const auto& [key, value] : values) {
        const Rule& rule = *schema.find(key);
        if (!rule.isSame(value, rule.defaultValue))
            std::visit(ValueHasher{rule, hash.add(key)}, value);
    }
    return toHex(hash.value());
}

} // namespace quarters
