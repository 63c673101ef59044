// Brings gamecore's texts into Qt, in the language and the number style that are in force.
#pragma once

#include "gamecore/base/Problem.h"

#include <QString>

namespace quarters {

QString translated(const Text& text);

/// One line a problem, each starting with its key.
QString translated(const Problems& problems);
/// The first few messages without their keys, one a line, for places that show which rule is meant.
QString messagesOf(const Problems& problems);

/// Drops case and accents, since people leave them out when they search.
QString searchable(const QString& text);

/// A name or another text of a built-in preset, part or template. Any other words stay as they are.
QString translatedPresetWords(const std::string& words);

inline Text literal(const QString& words)
{
    return Text::literal(words.toStdString());
}

} // namespace quarters
