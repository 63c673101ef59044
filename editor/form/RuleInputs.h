// The control for each kind of rule, tied to a document in both directions.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QWidget>

namespace quarters {

/// The widget's object name is the rule's key. For a drawing it is a button with a small picture.
/// The rule is not a list of records.
QWidget* createRuleInput(RulesDocument& document, const Rule& rule, QWidget* parent);

} // namespace quarters
