// Reading and writing whole files. Each function throws a Refusal that names the file and the cause.
#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace quarters {

/// A text file as UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark. The limit counts the file's own bytes, and no more is read than it takes to see it passed.
std::string readFile(const QString& path, std::size_t limit);

/// Whether it holds a share code, and no file is called so.
bool isShareCode(const QString& pathOrCode);
/// Like readFile(), but it takes a share code in place of the path, or as what the file holds.
std::string readShared(const QString& pathOrCode, std::size_t limit);

/// Either the whole new file is there afterwards, or the old one is untouched. Only a plain file is ever
/// replaced: it keeps its permissions, and symbolic links to it stay.
void writeFileAtomically(const QString& path, std::string_view bytes);

/// For a path from the command line: it writes into a pipe, a terminal or /dev/stdout, waiting for a
/// reader as other tools do. Anything else is for writeFileAtomically().
void writeOutput(const QString& path, std::string_view bytes);

/// One that has gone already is no failure.
void removeFile(const QString& path);

/// Makes the folder and its parents.
void ensureFolder(const QString& path);

/// Where the user's scores and presets live: $XDG_DATA_HOME/quarters on Linux.
QString dataFolder();
/// Where the user's settings live: $XDG_CONFIG_HOME/quarters on Linux.
QString configFolder();

} // namespace quarters
