#include "app/store/files/Files.h"

#include "app/formats/Encoding.h"
#include "editor/text/Translated.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace quarters {

namespace {

[[noreturn]] void refuseFile(const Text& message, const QFileDevice& file)
{
    throw Refusal(
        message.arg(literal(QDir::toNativeSeparators(file.fileName()))).arg(literal(file.errorString())));
}

} // namespace

std::string readFile(const QString& path, std::size_t limit)
{
    QFile file(path);
    std::string bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // In pieces: QFile sets aside all that is asked for, and a pipe does not know its size.
        constexpr qint64 pieceSize = qint64{16} * 1024;
        for (QByteArray piece; bytes.size() <= limit && !(piece = file.read(pieceSize)).isEmpty();)
            bytes.append(piece.constData(), piece.size());
    }
    if (file.error() != QFileDevice::NoError)
        refuseFile(phrase("Files", "Cannot read %1: %2"), file);
    refuseIfLarger(bytes.size(), limit);
    return bytes;
}

void writeFileAtomically(const QString& path, std::string_view bytes)
{
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // commit() overlooks a failure of the last buffered write, such as a full disk, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush()
        || !file.commit())
        refuseFile(phrase("Files", "Cannot write %1: %2"), file);
}

void ensureFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Refusal(
            phrase("Files", "Cannot make the folder %1.").arg(literal(QDir::toNativeSeparators(path))));
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + QStringLiteral("/quarters");
}

} // namespace quarters
