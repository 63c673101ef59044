#include "app/store/files/Paths.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/base/Problem.h"

#include <QDir>
#include <QFileInfo>

namespace quarters {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuseToRead(const QString& path, const Text& cause)
{
    throw Refusal(phrase("Files", "Cannot read %1: %2").arg(shownPath(path)).arg(cause));
}

[[noreturn]] void refuseToWrite(const QString& path, const Text& cause)
{
    throw Refusal(phrase("Files", "Cannot write %1: %2").arg(shownPath(path)).arg(cause));
}

[[noreturn]] void refuseBytes(const QByteArray& bytes)
{
    const QByteArray escaped = bytes.toPercentEncoding(" !\"#$&'()*+,/:;<=>?@[]^{|}").replace('%', "\\x");
    throw Refusal(
        phrase("Files", "\"%1\" is not valid UTF-8, so Quarters cannot use it.").arg(escaped.toStdString()));
}

Text notPlain()
{
    return phrase("Files", "it is not a plain file");
}

/// Empty if a plain file or nothing is there.
Text obstacleAt(const fs::path& path)
{
    std::error_code error;
    if (const fs::file_status status = fs::status(path, error); !error)
        return fs::is_regular_file(status) ? Text() : notPlain();
    return error == std::errc::no_such_file_or_directory ? Text() : Text::literal(error.message());
}

/// An entry of /dev/fd looks like a link. We must not replace its target, which another program has open.
bool isDescriptor(const fs::path& path)
{
    std::error_code noSuchFolder;
    return fs::equivalent(path.parent_path(), "/dev/fd", noSuchFolder);
}

fs::path endOfLinks(const QString& path)
{
    constexpr int mostLinks = 64; // More than any system follows.
    std::error_code error;
    fs::path end = fs::absolute(nativePath(path), error);
    for (int links = 0; links < mostLinks && !isDescriptor(end) && fs::is_symlink(end, error); ++links)
        end = end.parent_path() / fs::read_symlink(end, error);
    return end;
}

} // namespace

fs::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

Text shownPath(const QString& path)
{
    return literal(QDir::toNativeSeparators(path).replace(u'\n', QStringLiteral("\\n")));
}

Problem problemOfFile(const QString& path, const Refusal& refusal)
{
    return {.message
            = phrase("Scores", "%1: %2").arg(shownPath(path)).arg(refusal.problems().front().withKey())};
}

void refuseUnlessUtf8(const QByteArray& bytes)
{
    if (QString::fromLocal8Bit(bytes).toLocal8Bit() != bytes)
        refuseBytes(bytes);
}

void checkArguments(std::span<char* const> arguments)
{
    for (std::size_t index = 1; index < arguments.size(); ++index) // The program itself may lie anywhere.
        refuseUnlessUtf8(arguments[index]);
}

bool hasPlainFile(const QString& path)
{
    fs::path part = nativePath(path);
    if (const Text obstacle = obstacleAt(part); !obstacle.isEmpty())
        refuseToRead(path, obstacle);
    std::error_code error;
    const bool isThere = fs::exists(part, error);
    for (; !isThere && part.has_relative_path(); part = part.parent_path()) {
        if (fs::is_symlink(part, error) && !fs::exists(part, error)) // Its disk may not be mounted.
            refuseToRead(path, phrase("Files", "a link leads nowhere"));
    }
    return isThere;
}

QString pathToReplace(const QString& path)
{
    if (const Text obstacle = obstacleAt(nativePath(path)); !obstacle.isEmpty())
        refuseToWrite(path, obstacle);
    const fs::path end = endOfLinks(path);
    if (isDescriptor(end) || !end.has_filename())
        refuseToWrite(path, notPlain());
    QString name = QFileInfo(end).filePath();
    if (nativePath(name) != end)
        refuseBytes(QByteArray::fromStdString(end.string()));
    return name;
}

std::optional<int> descriptorAt(const QString& path)
{
    const fs::path end = endOfLinks(path);
    bool isNumber = false;
    const int number = QFileInfo(end).fileName().toInt(&isNumber);
    return isNumber && isDescriptor(end) ? std::optional(number) : std::nullopt;
}

bool isStream(const QString& path)
{
    std::error_code error;
    const fs::file_status status = fs::status(nativePath(path), error);
    return fs::is_fifo(status) || fs::is_character_file(status);
}

} // namespace quarters
