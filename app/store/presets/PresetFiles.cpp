#include "app/store/presets/PresetFiles.h"

#include "editor/shared/text/Translated.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <filesystem>

namespace quarters {

namespace {

/// A link that leads nowhere is passed over, and so is a pipe, on which reading would hang. What cannot
/// be looked at is listed, so that reading it tells the cause.
bool mayBePlainFile(const std::filesystem::directory_entry& entry)
{
    std::error_code error;
    return entry.is_regular_file(error) || (error && error != std::errc::no_such_file_or_directory);
}

} // namespace

// QDir will not do: it lists a folder that it cannot read as empty, and hides names that are not UTF-8.
std::vector<PresetFile> filesIn(const QString& folder, QStringView ending, std::size_t limit)
{
    namespace fs = std::filesystem;
    std::vector<PresetFile> files;
    std::error_code error;
    for (fs::directory_iterator entry(QDir(folder).filesystemPath(), error);
         !error && entry != fs::directory_iterator() && files.size() < limit; entry.increment(error)) {
        const std::u8string bytes = entry->path().filename().u8string();
        const QByteArrayView utf8(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        const QString name = QString::fromUtf8(utf8);
        if (name.endsWith(ending, Qt::CaseInsensitive) && !name.startsWith(u'.') && mayBePlainFile(*entry))
            files.push_back({folder + u'/' + name, utf8.isValidUtf8()});
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw Refusal(phrase("Files", "Cannot read %1: %2")
                          .arg(literal(QDir::toNativeSeparators(folder)))
                          .arg(literal(QString::fromLocal8Bit(error.message()))));
    }
    std::ranges::sort(files, [start = folder.size()](const PresetFile& a, const PresetFile& b) {
        const int order = QStringView(a.path).sliced(start).compare(QStringView(b.path).sliced(start),
                                                                    Qt::CaseInsensitive);
        return order != 0 ? order < 0 : a.path < b.path;
    });
    return files;
}

FileStamp FileStamp::of(const QString& path)
{
    // A second change within one tick of the file system's clock leaves the times as they are.
    constexpr qint64 coarsestTickMs = 2000;
    const QFileInfo file(path);
    FileStamp stamp;
    stamp.m_size = file.size();
    stamp.m_writtenMs = file.lastModified().toMSecsSinceEpoch();
    stamp.m_touchedMs = file.metadataChangeTime().toMSecsSinceEpoch();
    stamp.m_isSettled
        = file.exists() && stamp.m_touchedMs < QDateTime::currentMSecsSinceEpoch() - coarsestTickMs;
    return stamp;
}

bool FileStamp::provesUnchanged(const FileStamp& later) const
{
    return m_isSettled && m_size == later.m_size && m_writtenMs == later.m_writtenMs
        && m_touchedMs == later.m_touchedMs;
}

} // namespace quarters
