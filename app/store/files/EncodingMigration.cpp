#include "app/store/files/EncodingMigration.h"

#include "app/formats/PackFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QStringDecoder>

namespace quarters {

namespace {

/// The text as Quarters 1 read it. Gives nothing if the file needs no conversion, or was unreadable then too.
std::optional<QString> textToConvert(const QByteArray& bytes)
{
    if (decodedText(bytes) || QStringConverter::encodingForData(bytes))
        return std::nullopt;
    // Our files start with an ASCII character, so UTF-16 has a zero in one of its first two bytes.
    if (const qsizetype zeroAt = bytes.indexOf('\0'); zeroAt == 0 || zeroAt == 1)
        return decodedText((zeroAt == 0 ? "\xfe\xff" : "\xff\xfe") + bytes);
    if (bytes.contains('\0'))
        return std::nullopt;
    QStringDecoder windows("windows-1252"); // A Qt without ICU lacks it, and read Latin-1 in its place.
    return windows.isValid() ? windows(bytes) : QString::fromLatin1(bytes);
}

void convertFile(const QString& path, const QString& text)
{
    const QFile::Permissions permissions = QFile::permissions(path);
    const QString copy = unusedPath(path, QStringLiteral(".original"));
    copyFile(path, copy);
    QFile::setPermissions(path, permissions | QFile::WriteOwner);
    const auto restorePermissions = qScopeGuard([&] { QFile::setPermissions(path, permissions); });
    try {
        writeFileAtomically(path, text.toStdString());
    } catch (const Refusal&) {
        QFile::remove(copy); // The file is untouched, and the next start makes another copy.
        throw;
    }
}

} // namespace

Problems migrateEncodings(IfNoDataFolder ifNone)
{
    Problems notes;
    try {
        const QString marker = dataFolder() + QStringLiteral("/.utf-8");
        if (QFileInfo::exists(marker)
            || (ifNone == IfNoDataFolder::DoNothing && !QFileInfo::exists(dataFolder())))
            return notes;
        bool isComplete = true;
        for (QDirIterator files(dataFolder(), {"*.json", "*.qpack", "*.qresults"},
                                QDir::Files | QDir::Readable,
                                QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            if (std::cmp_greater(file.size(), maxPackBytes))
                continue;
            try {
                if (const std::optional<QString> text
                    = textToConvert(readBytes(file.filePath(), maxPackBytes))) {
                    convertFile(file.filePath(), *text);
                    notes.push_back(
                        {.message = phrase("Files", "Converted %1 to UTF-8. The original is kept beside it.")
                                        .arg(shownPath(file.filePath()))});
                }
            } catch (const Refusal& refusal) {
                notes.push_back(refusal.problems().front());
                isComplete = false;
            }
        }
        if (isComplete) {
            ensureFolder(dataFolder());
            writeFileAtomically(marker, {});
        }
    } catch (const Refusal&) {
        return notes; // Whatever needs the data folder will say why it cannot be used.
    }
    return notes;
}

} // namespace quarters
