#include "editor/table/TableRows.h"

#include <algorithm>

namespace quarters {

Table withRowCopied(const Rule& rule, Table table, int row)
{
    if (table.empty())
        return {rule.defaultRow()};
    const int copy = row + 1;
    table.insert(table.begin() + copy, TableRow(table[row]));
    for (std::size_t x = 0; x < rule.columns.size(); ++x) {
        if (!rule.columns[x].ascending)
            continue;
        const auto at = [&](int y) { return std::int64_t{table[y][x]}; };
        const auto put = [&](int y, std::int64_t number) {
            table[y][x] = static_cast<int>(std::min<std::int64_t>(number, rule.columns[x].maximum));
        };
        std::int64_t step = row > 0 ? at(row) - at(row - 1) : 1;
        if (copy + 1 < std::ssize(table))
            step = (at(copy + 1) - at(row)) / 2;
        put(copy, at(row) + std::max<std::int64_t>(step, 1));
        for (int y = copy + 1; y < std::ssize(table) && at(y) == at(y - 1); ++y)
            put(y, at(y) + 1);
    }
    return table;
}

Table withRowsMoved(const Rule& rule, Table table, int first, int last, int direction)
{
    const Table before = table;
    const auto begin = table.begin() + first;
    const auto end = table.begin() + last + 1;
    if (direction < 0)
        std::rotate(begin - 1, begin, end);
    else
        std::rotate(begin, end, end + 1);
    for (std::size_t x = 0; x < rule.columns.size(); ++x) {
        for (std::size_t y = 0; rule.columns[x].ascending && y < table.size(); ++y)
            table[y][x] = before[y][x];
    }
    return table;
}

} // namespace quarters
