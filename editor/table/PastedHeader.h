// Finds which column of a table rule each field of a pasted row belongs to.
#pragma once

#include "editor/table/PastedRows.h"
#include "gamecore/rules/Rule.h"

#include <optional>

namespace quarters {

/// The table's column for each field of a row, or none for a field that is left out.
using FieldColumns = std::vector<std::optional<int>>;

/// The table's own columns in their order, from that one on.
FieldColumns columnsFrom(int first, const Rule& rule);

/// How many of the table's columns the fields name.
int knownHeadingsIn(const Fields& fields, const Rule& rule, const Fields& shownLabels);

/// A header may name the columns in any order: by key, by English label, or by the labels that the user sees,
/// each with its unit on a second line. Adds a remark for each heading that it does not know.
FieldColumns columnsUnder(const Fields& header, const Rule& rule, const Fields& shownLabels,
                          std::vector<Text>& remarks);

} // namespace quarters
