// The cells of a table rule, each edited as a number within its column's range.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QTableView>

namespace quarters {

QTableView* createTableView(RulesDocument& document, const Rule& rule, QWidget* parent);

} // namespace quarters
