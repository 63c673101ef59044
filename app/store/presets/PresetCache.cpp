#include "app/store/presets/PresetCache.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace quarters {

PresetCache::PresetCache(const PresetReader& reader) : m_reader(reader)
{
    m_thread.setMaxThreadCount(1);
}

PresetCache::~PresetCache()
{
    m_isClosing = true;
    m_thread.waitForDone();
}

void PresetCache::refresh(const GameDefinition& game)
{
    List& list = listOf(game);
    const auto read = [this, &game, earlier = list.entries] {
        return std::make_shared<const PresetEntries>(m_reader.relist(game, *earlier, m_isClosing));
    };
    if (list.isReading) {
        list.isWantedAgain = true;
    } else if (isQuickToRead(game)) {
        take(game, read());
    } else {
        list.isReading = true;
        auto* reading = new QFutureWatcher<SharedEntries>(this);
        connect(reading, &QFutureWatcherBase::finished, this, [this, &game, &list, reading] {
            reading->deleteLater();
            list.isReading = false;
            take(game, reading->result());
            if (std::exchange(list.isWantedAgain, false))
                refresh(game);
        });
        reading->setFuture(QtConcurrent::run(&m_thread, read));
    }
}

PresetCache::List& PresetCache::listOf(const GameDefinition& game) const
{
    List& list = m_lists[&game];
    if (!list.entries)
        list.entries = std::make_shared<const PresetEntries>(m_reader.builtIn(game));
    return list;
}

/// Quick means within about a frame. A usual collection is then complete as soon as its page shows.
bool PresetCache::isQuickToRead(const GameDefinition& game) const
{
    constexpr std::size_t mostFiles = 64;
    constexpr qint64 mostBytes = qint64{128} * 1024;
    try {
        const std::vector<PresetFile> files = presetFilesIn(m_reader.folderOf(game), mostFiles + 1);
        qint64 bytes = 0;
        for (const PresetFile& file : files)
            bytes += QFileInfo(file.path).size();
        return files.size() <= mostFiles && bytes <= mostBytes;
    } catch (const Refusal&) {
        return true; // The list will hold only the cause.
    }
}

void PresetCache::take(const GameDefinition& game, SharedEntries entries)
{
    const bool isSame = std::ranges::equal(*entries, known(game), &PresetEntry::isSameAs);
    listOf(game).entries = std::move(entries); // Even an equal list has newer file stamps.
    if (!isSame)
        emit listChanged(game);
}

} // namespace quarters
