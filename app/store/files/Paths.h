// What a path stands for. Qt takes "cannot look" for "nothing there", and a name that is not UTF-8 for
// another name, so these ask the standard library. Each throws a Refusal that names the path and the cause.
#pragma once

#include "gamecore/base/Problem.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <span>

namespace quarters {

std::filesystem::path nativePath(const QString& path);
/// For a message.
Text shownPath(const QString& path);
/// Its first cause after the path, for where several files are read.
Problem problemOfFile(const QString& path, const Refusal& refusal);

/// For bytes that come from the system, before they become a QString.
void refuseUnlessUtf8(const QByteArray& bytes);
/// The same for what main() is given.
void checkArguments(std::span<char* const> arguments);

/// Whether a plain file is there, and false only if nothing is. It refuses where it cannot tell, as behind
/// a link that leads nowhere, and whatever else is there.
bool hasPlainFile(const QString& path);

/// The name to rename a new file to, so that links to it stay links. It is absolute. Refuses to give one
/// for anything but a plain file, or nothing.
QString pathToReplace(const QString& path);

/// The open descriptor of this process that it names, as /dev/stdout does.
std::optional<int> descriptorAt(const QString& path);
/// A pipe, a terminal or the like: it takes bytes, and holds none that could be lost.
bool isStream(const QString& path);

} // namespace quarters
