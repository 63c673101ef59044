// Reading and writing whole files. Each function throws a Refusal that names the file and the cause.
#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace quarters {

/// Reads no more than it takes to see that a file is over the limit.
std::string readFile(const QString& path, std::size_t limit);

/// Either the whole new file is there afterwards, or the old one is untouched.
void writeFileAtomically(const QString& path, std::string_view bytes);

/// Makes the folder and its parents.
void ensureFolder(const QString& path);

/// Where the user's scores and presets live: $XDG_DATA_HOME/quarters on Linux.
QString dataFolder();

} // namespace quarters
