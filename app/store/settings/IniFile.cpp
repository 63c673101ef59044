#include "app/store/settings/IniFile.h"

#include "app/store/files/FileLock.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <algorithm>

namespace quarters {

namespace {

constexpr std::size_t maxIniBytes = std::size_t{1024} * 1024;

struct IniValues {
    QVariantMap values;
    bool isWhole = true;
};

IniValues parseIni(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values[key] = file.value(key);
    return {values, file.status() == QSettings::NoError};
}

bool isPlainUtf8(const QByteArray& bytes)
{
    return bytes.isValidUtf8() && !bytes.contains('\0');
}

/// QSettings reads only UTF-8, and only from a file.
IniValues parseIniInOtherEncoding(const QString& path, const QByteArray& bytes)
{
    QByteArray text;
    bool isWhole = true;
    try {
        text = QByteArray::fromStdString(readFile(path, maxIniBytes));
    } catch (const Refusal&) {
        QByteArrayList lines = bytes.split('\n');
        lines.removeIf(std::not_fn(isPlainUtf8));
        text = lines.join('\n');
        isWhole = false;
    }
    QTemporaryFile converted;
    isWhole = converted.open() && converted.write(text) == text.size() && converted.flush() && isWhole;
    const IniValues parsed = parseIni(converted.fileName());
    return {parsed.values, parsed.isWhole && isWhole};
}

bool iniFileHolds(const QString& path, const QVariantMap& values)
{
    const QVariantMap stored = parseIni(path).values;
    return std::ranges::all_of(values.keys(), [&](const QString& key) {
        QVariant value = stored.value(key);
        value.convert(values[key].metaType()); // The file has numbers and toggles as text.
        return value == values[key];
    });
}

} // namespace

QVariantMap IniFile::read()
{
    QFile file(m_path);
    if (!QFileInfo(m_path).isFile() || !file.open(QIODevice::ReadOnly)) {
        m_isClosedToUs = file.exists();
        return {};
    }
    m_isClosedToUs = false;
    const QByteArray bytes = file.readAll();
    const IniValues parsed = isPlainUtf8(bytes) ? parseIni(m_path) : parseIniInOtherEncoding(m_path, bytes);
    if (!parsed.isWhole)
        m_damaged = bytes;
    return parsed.values;
}

QString IniFile::keepCopyOfDamage()
{
    if (m_damaged.isEmpty())
        return {};
    const auto holdsAnother = [this](QFile copy) {
        return copy.exists() && (!copy.open(QIODevice::ReadOnly) || copy.readAll() != m_damaged);
    };
    QString copy = m_path + ".damaged";
    for (int number = 2; holdsAnother(QFile(copy)); ++number)
        copy = m_path + ".damaged-" + QString::number(number);
    writeFileAtomically(copy, m_damaged.toStdString());
    m_damaged.clear();
    return copy;
}

void IniFile::change(const QVariantMap& changes)
{
    const FileLock lock(m_path);
    const QTemporaryDir drafts(m_path + ".XXXXXX");
    QVariantMap values = read();
    if (m_isClosedToUs || !drafts.isValid())
        refuseUnwritable(m_path);
    keepCopyOfDamage();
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
        refuseUnwritable(m_path);
    writeFileAtomically(m_path, readFile(written, maxIniBytes));
}

} // namespace quarters
