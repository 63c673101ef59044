// Cuts drawings and layers to the size of their arenas, and puts back what was cut off.
#pragma once

#include "gamecore/logic/Board.h"

#include <QSize>

namespace quarters {

class Cutter {
public:
    /// The board is null for rules without layers.
    Cutter(const Schema& schema, const logic::Board* board) : m_schema(schema), m_board(board) {}

    QSize arenaSizeOf(const Rule& rule, const RuleValues& values) const;

    /// Takes the padding off a drawing or off each layer. Those that equal the earlier ones have none.
    RuleValue withoutPadding(const Rule& rule, RuleValue value, const RuleValue& earlier) const;
    /// Cuts off what lies outside each arena. The values have no padding, and neither has the result.
    RuleValues cut(RuleValues values) const;
    /// Both of the above, for values from elsewhere.
    RuleValues tidied(RuleValues values) const;

    /// The rule's value in these values, joined with the part of an earlier one that lies outside the arena.
    RuleValue withCutOffPart(const Rule& rule, const RuleValues& values, const RuleValue& earlier) const;

private:
    bool isLayers(const Rule& rule) const { return m_board != nullptr && rule.key == "layers"; }
    const GridShape& shapeOf(const Rule& rule) const { return isLayers(rule) ? m_board->shape : rule.grid; }

    const Schema& m_schema;
    const logic::Board* m_board;
};

} // namespace quarters
