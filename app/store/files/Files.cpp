#include "app/store/files/Files.h"

#include "app/formats/SizeLimit.h"
#include "app/store/files/Paths.h"
#include "app/store/files/ShareCode.h"
#include "editor/shared/text/Translated.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

namespace quarters {

namespace {

[[noreturn]] void refuseFile(const Text& message, const QString& path, const QFileDevice& file)
{
    throw Refusal(message.arg(shownPath(path)).arg(literal(file.errorString())));
}

/// With Qt's buffer, a write that fails part-way loses its cause, and QSaveFile::commit() even reports
/// success.
constexpr QIODevice::OpenMode unbufferedWriting = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// The system gives no cause for a short write, but it does when we try to write the rest.
bool writeAll(QFileDevice& file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = file.write(QByteArrayView(bytes).toByteArray());
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

QString userFolder(QStandardPaths::StandardLocation location, const char* variable)
{
    const QString folder = QStandardPaths::writableLocation(location);
    for (const char* source : {variable, "HOME"}) {
        if (QDir::cleanPath(folder).startsWith(QDir::cleanPath(qEnvironmentVariable(source))))
            refuseUnlessUtf8(QByteArray(source).append('=').append(qgetenv(source)));
    }
    return folder + QStringLiteral("/quarters");
}

} // namespace

QByteArray readBytes(const QString& path, std::size_t limit)
{
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // QFile allocates as much as is asked for, and a pipe does not know its size, so we read in pieces.
        constexpr qint64 pieceSize = qint64{16} * 1024;
        for (QByteArray piece;
             std::cmp_less_equal(bytes.size(), limit) && !(piece = file.read(pieceSize)).isEmpty();)
            bytes += piece;
    }
    if (file.error() != QFileDevice::NoError)
        refuseFile(phrase("Files", "Cannot read %1: %2"), path, file);
    refuseIfLarger(bytes.size(), limit);
    return bytes;
}

std::optional<QString> decodedText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    const bool isText = !decoder.hasError() && text.isValidUtf16() && !text.contains(QChar::Null);
    return isText ? std::optional(text) : std::nullopt;
}

std::string readFile(const QString& path, std::size_t limit)
{
    std::optional<QString> text = decodedText(readBytes(path, limit));
    if (!text)
        throw Refusal(phrase("Files", "The file is not valid UTF-8 text. Save it as UTF-8, and try again."));
    return text->replace("\r\n", "\n").replace(u'\r', u'\n').toStdString();
}

bool isShareCode(const QString& pathOrCode)
{
    return !shareCodesIn(pathOrCode.toStdString()).empty() && !QFileInfo::exists(pathOrCode);
}

std::string readShared(const QString& pathOrCode, std::size_t limit)
{
    const std::string text = isShareCode(pathOrCode) ? pathOrCode.toStdString() : readFile(pathOrCode, limit);
    const std::vector<std::string_view> codes = shareCodesIn(text);
    if (codes.size() > 1)
        throw Refusal(phrase("Codes", "There are several codes here. Give one at a time."));
    return codes.empty() ? text : decodeShareCode(codes.front(), limit);
}

void writeFileAtomically(const QString& path, std::string_view bytes)
{
    QSaveFile file(pathToReplace(path));
    if (!file.open(unbufferedWriting) || !writeAll(file, bytes) || !file.commit())
        refuseFile(phrase("Files", "Cannot write %1: %2"), path, file);
}

void writeOutput(const QString& path, std::string_view bytes)
{
    const std::optional<int> descriptor = descriptorAt(path);
    if (!descriptor && !isStream(path)) {
        writeFileAtomically(path, bytes);
        return;
    }
    QFile file(path);
    const bool isOpen = descriptor ? file.open(*descriptor, unbufferedWriting)
                                   : file.open(unbufferedWriting | QIODevice::ExistingOnly);
    if (!isOpen || !writeAll(file, bytes))
        refuseFile(phrase("Files", "Cannot write %1: %2"), path, file);
}

void copyFile(const QString& from, const QString& to)
{
    if (QFile file(from); !file.copy(to))
        refuseFile(phrase("Files", "Cannot copy %1: %2"), from, file);
}

void moveFile(const QString& from, const QString& to)
{
    if (QFile file(from); !file.rename(to))
        refuseFile(phrase("Files", "Cannot move %1: %2"), from, file);
}

QString unusedPath(const QString& stem, const QString& ending)
{
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = stem + u'-' + QString::number(number) + ending;
    return path;
}

void removeFile(const QString& path)
{
    if (QFile file(path); file.exists() && !file.remove())
        refuseFile(phrase("Files", "Cannot remove %1: %2"), path, file);
}

void ensureFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Refusal(phrase("Files", "Cannot make the folder %1.").arg(shownPath(path)));
}

QString dataFolder()
{
    return userFolder(QStandardPaths::GenericDataLocation, "XDG_DATA_HOME");
}

QString configFolder()
{
    return userFolder(QStandardPaths::GenericConfigLocation, "XDG_CONFIG_HOME");
}

} // namespace quarters
