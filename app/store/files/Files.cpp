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

/// Qt's buffer loses the cause of a write that fails part-way, and QSaveFile::commit() even the failure.
constexpr QIODevice::OpenMode unbufferedWriting = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// A short write has no cause. The try at the rest gets it from the system.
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

QString decoded(const QByteArray& bytes)
{
    // Our files start with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    const qsizetype zeroAt = bytes.size() >= 2 ? bytes.first(2).indexOf('\0') : -1;
    const bool isLittleEndian = bytes.startsWith("\xff\xfe") || zeroAt == 1;
    if (isLittleEndian || bytes.startsWith("\xfe\xff") || zeroAt == 0) {
        QString text
            = QStringDecoder(isLittleEndian ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE)(bytes);
        if (bytes.size() % 2 != 0 || (!text.isEmpty() && text.back().isHighSurrogate()))
            throw Refusal(phrase("Files", "The file ends in the middle of a character."));
        return text;
    }
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    if (QString text = utf8(bytes); !utf8.hasError())
        return text;
    // Sound UTF-8 of several long characters up to its last bytes is a cut file, and not another encoding.
    QStringDecoder unfinished(QStringDecoder::Utf8);
    if (const QString text = unfinished(bytes); !unfinished.hasError() && bytes.size() - text.size() > 3)
        throw Refusal(phrase("Files", "The file ends in the middle of a character."));
    QStringDecoder windows("windows-1252"); // A Qt without ICU lacks it, and Latin-1 has the same accents.
    return windows.isValid() ? windows(bytes) : QString::fromLatin1(bytes);
}

} // namespace

std::string readFile(const QString& path, std::size_t limit)
{
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // In pieces: QFile sets aside all that is asked for, and a pipe does not know its size.
        constexpr qint64 pieceSize = qint64{16} * 1024;
        for (QByteArray piece;
             std::cmp_less_equal(bytes.size(), limit) && !(piece = file.read(pieceSize)).isEmpty();)
            bytes += piece;
    }
    if (file.error() != QFileDevice::NoError)
        refuseFile(phrase("Files", "Cannot read %1: %2"), path, file);
    refuseIfLarger(bytes.size(), limit);
    QString text = decoded(bytes);
    if (text.contains(QChar::Null))
        throw Refusal(phrase("Files", "This is not a text file."));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n').toStdString();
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
