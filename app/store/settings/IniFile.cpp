#include "app/store/settings/IniFile.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"

#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>

namespace quarters {

namespace {

constexpr std::size_t maxIniBytes = std::size_t{1024} * 1024;

[[noreturn]] void refuseToSaveIni(const QString& path)
{
    throw Refusal(phrase("Files", "Cannot write %1: %2")
                      .arg(shownPath(path))
                      .arg(phrase("Scores", "the folder is read-only or the disk is full")));
}

bool iniFileHolds(const QString& path, const QVariantMap& values)
{
    const QVariantMap stored = readIniFile(path);
    return std::ranges::all_of(values.keys(), [&](const QString& key) {
        QVariant value = stored.value(key);
        value.convert(values[key].metaType()); // The file has numbers and toggles as text.
        return value == values[key];
    });
}

} // namespace

QVariantMap readIniFile(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values[key] = file.value(key);
    if (file.status() == QSettings::FormatError) {
        QFile::remove(path + ".damaged");
        QFile::copy(path, path + ".damaged");
    }
    return values;
}

void changeIniFile(const QString& path, const QVariantMap& changes)
{
    ensureFolder(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    const QTemporaryDir drafts(path + ".XXXXXX");
    if (!lock.tryLock(1000) || !drafts.isValid())
        refuseToSaveIni(path);

    QVariantMap values = readIniFile(path);
    values.insert(changes);
    values.removeIf([](QVariantMap::iterator entry) { return !entry->isValid(); });

    // On a full disk QSettings writes part of a file and reports success. So it writes a draft, which is read
    // back under another name, since QSettings answers from memory for a name that it knows.
    {
        QSettings draft(drafts.filePath("draft"), QSettings::IniFormat);
        for (const auto [key, value] : values.asKeyValueRange())
            draft.setValue(key, value);
    }
    const QString written = drafts.filePath("written");
    if (!QFile::rename(drafts.filePath("draft"), written) || !iniFileHolds(written, values))
        refuseToSaveIni(path);
    writeFileAtomically(path, readFile(written, maxIniBytes));
}

} // namespace quarters
