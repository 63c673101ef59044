// What the file system says about a folder of presets, without opening any of them.
#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace quarters {

struct PresetFile {
    QString path;
    bool hasUtf8Name = true; ///< If not, the path is only fit to be shown.
};

/// The files with that ending, by name; none if there is no such folder. The listing stops at the limit.
/// Throws a Refusal if the folder cannot be read.
std::vector<PresetFile> filesIn(const QString& folder, QStringView ending, std::size_t limit = SIZE_MAX);

inline std::vector<PresetFile> presetFilesIn(const QString& folder, std::size_t limit = SIZE_MAX)
{
    return filesIn(folder, u".json", limit);
}

/// Tells that a file has not changed since it was read.
class FileStamp {
public:
    /// Take it before reading the file.
    static FileStamp of(const QString& path);

    bool provesUnchanged(const FileStamp& later) const;

private:
    qint64 m_size = 0;
    qint64 m_writtenMs = 0;
    qint64 m_touchedMs = 0; ///< Also by a change of permissions, or by a copy that keeps the date.
    bool m_isSettled = false;
};

} // namespace quarters
