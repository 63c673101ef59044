// The values of a game's rules, or of a player's options, by key.
#pragma once

#include "gamecore/rules/CellGrid.h"
#include "gamecore/rules/StartCell.h"

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace quarters {

/// One scaled number for each of the table's columns.
struct TableRow : std::vector<int> {
    using vector::vector;

    std::string layer; ///< The name of the layer that comes with this row, in a table that `namesLayers`.

    friend bool operator==(const TableRow&, const TableRow&) = default;
};
using Table = std::vector<TableRow>;

using NumberList = std::vector<int>;

struct Record;
using Records = std::vector<Record>;

/// A number, a toggle, a text or the key of a choice, a table, a cell grid, starts, records, or numbers.
using RuleValue = std::variant<int, bool, std::string, Table, CellGrid, Starts, Records, NumberList>;

using RuleValues = std::map<std::string, RuleValue>;

/// One item of a list such as `kinds` or `logic`. It holds only the fields that are given.
struct Record {
    RuleValues fields;

    /// Null if the field is not given, or holds another kind of value.
    template <typename Value>
    const Value* find(const std::string& key) const
    {
        const auto found = fields.find(key);
        return found == fields.end() ? nullptr : std::get_if<Value>(&found->second);
    }

    friend bool operator==(const Record&, const Record&) = default;
};

/// The value of a field that is given, or else `usual`.
template <typename Value>
Value valueOr(const Record& record, const std::string& key, const Value& usual)
{
    const auto* given = record.find<Value>(key);
    return given != nullptr ? *given : usual;
}

} // namespace quarters
