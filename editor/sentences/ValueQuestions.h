// Asks for what is typed in a sentence: a number, a text, a table or a name. Each question hands on only an
// answer that is valid.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QWidget>

namespace quarters {

struct ValueQuestion {
    QWidget& owner; ///< It outlives the question, which the anchor need not.
    const QWidget& anchor;
    RulesDocument& document;
};

/// The rule describes a number, a text or a table. It is copied.
void askForValue(const ValueQuestion& question, const Rule& rule, const RuleValue& value,
                 const std::function<void(const RuleValue&)>& answer);

/// For a new layer or counter. It suggests a free name.
void askForName(const ValueQuestion& question, NameOf what,
                const std::function<void(const std::string&)>& answer);

/// Lets the user rename, hide, share or delete one of the designer's counters.
void editCounter(const ValueQuestion& question, const std::string& name);

} // namespace quarters
