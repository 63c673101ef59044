// Reading and writing whole files. Each function throws a Refusal that names the file and the cause.
#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace quarters {

/// Refuses a file that is larger than the limit, without reading the rest of it.
QByteArray readBytes(const QString& path, std::size_t limit);
/// Follows a byte-order mark, and otherwise takes UTF-8. Gives nothing if the bytes are not valid text.
std::optional<QString> decodedText(const QByteArray& bytes);
/// A text file as UTF-8 with LF line ends. The limit counts the file's own bytes.
std::string readFile(const QString& path, std::size_t limit);

/// Whether the text holds a share code and is not the name of a file.
bool isShareCode(const QString& pathOrCode);
/// Like readFile(), but it takes a share code in place of the path, or as what the file holds.
std::string readShared(const QString& pathOrCode, std::size_t limit);

/// Either the whole new file is there afterwards, or the old one is untouched. Only a plain file is ever
/// replaced: it keeps its permissions, and symbolic links to it stay.
void writeFileAtomically(const QString& path, std::string_view bytes);

/// For a path from the command line: it writes into a pipe, a terminal or /dev/stdout, waiting for a
/// reader as other tools do. Anything else is for writeFileAtomically().
void writeOutput(const QString& path, std::string_view bytes);

/// Neither of these replaces a file.
void copyFile(const QString& from, const QString& to);
void moveFile(const QString& from, const QString& to);
/// The stem and the ending, with a number between them if a file has that path already.
QString unusedPath(const QString& stem, const QString& ending);

/// It is no failure if the file has gone already.
void removeFile(const QString& path);

/// Makes the folder and its parents.
void ensureFolder(const QString& path);

/// Where the user's scores and presets live: $XDG_DATA_HOME/quarters on Linux.
QString dataFolder();
/// Where the user's settings live: $XDG_CONFIG_HOME/quarters on Linux.
QString configFolder();

} // namespace quarters
