// Names that people type, or that come from another computer, made fit to show and to keep.
#pragma once

#include "gamecore/base/Text.h"

#include <QString>

namespace quarters {

inline constexpr int maxNameLength = 64;
inline constexpr int maxHintLength = 200;

/// On one line, in one Unicode form, free of codes that steer a terminal or the direction of text, and
/// cut to a length as a text field counts it.
QString tidyName(const QString& typed, int maxLength = maxNameLength);

/// A level's goal in its author's words if there are any, and else as its rules put it.
QString shownGoal(const Text& byTheRules, const std::string& authorsWords);

} // namespace quarters
