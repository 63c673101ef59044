// What a path stands for. These ask the standard library, because Qt reports a path that it may not look at
// as missing, and changes a name that is not UTF-8. Each throws a Refusal that names the path and the cause.
#pragma once

#include "gamecore/base/Problem.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <span>

namespace quarters {

std::filesystem::path nativePath(const QString& path);
/// The path as a message shows it, on one line.
Text shownPath(const QString& path);
/// The path followed by the refusal's first cause, for a report about several files.
Problem problemOfFile(const QString& path, const Refusal& refusal);

/// Checks bytes that come from the system, before they become a QString.
void refuseUnlessUtf8(const QByteArray& bytes);
/// The same for what main() is given.
void checkArguments(std::span<char* const> arguments);

/// True for a plain file, and false if nothing is there. It refuses any other kind of file, and a path that
/// it cannot examine, such as one behind a broken link.
bool hasPlainFile(const QString& path);

/// The name to rename a new file to, so that links to it stay links. It is absolute. Refuses to give one
/// for anything but a plain file, or nothing.
QString pathToReplace(const QString& path);

/// The open descriptor of this process that it names, as /dev/stdout does.
std::optional<int> descriptorAt(const QString& path);
/// A pipe, a terminal or the like: it takes bytes, and holds none that could be lost.
bool isStream(const QString& path);

} // namespace quarters
