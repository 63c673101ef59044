// Reads and changes an INI file through QSettings, without ever leaving half of one, and without overwriting
// what it could not read.
#pragma once

#include <QVariantMap>

namespace quarters {

class IniFile {
public:
    explicit IniFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// Gives what can be read, and writes nothing. Lines that are not valid UTF-8 are left out.
    QVariantMap read();
    /// If read() has had to leave something out, keeps a copy of what it saw, and gives the copy's path.
    /// Throws a Refusal if the copy cannot be made.
    QString keepCopyOfDamage();
    /// Sets those keys, removes the ones whose value is invalid, and keeps what else the file holds by now.
    /// If it throws a Refusal, the file is as it was.
    void change(const QVariantMap& changes);

private:
    QString m_path;
    QByteArray m_damaged; ///< The file's bytes, until a copy of them is kept.
    bool m_isClosedToUs = false;
};

} // namespace quarters
