// The lists of presets that pages show. Asking for one costs nothing, however many files there are: a
// few are read on the spot, and many on another thread.
#pragma once

#include "app/store/presets/PresetReader.h"

#include <QObject>
#include <QThreadPool>

#include <map>
#include <memory>

namespace quarters {

class PresetCache : public QObject {
    Q_OBJECT

public:
    using SharedEntries = std::shared_ptr<const PresetEntries>;

    /// The reader must outlive the cache.
    explicit PresetCache(const PresetReader& reader);
    ~PresetCache() override;

    /// As they were last read; at first only the built-in ones. A refresh replaces the list, so do not keep
    /// it.
    const PresetEntries& known(const GameDefinition& game) const { return *listOf(game).entries; }
    /// The same, to keep or to hand to another thread.
    SharedEntries shared(const GameDefinition& game) const { return listOf(game).entries; }
    /// Looks for what has changed in the game's folder.
    void refresh(const GameDefinition& game);
    bool isReading(const GameDefinition& game) const { return listOf(game).isReading; }

signals:
    void listChanged(const quarters::GameDefinition& game);

private:
    struct List {
        SharedEntries entries;
        bool isReading = false;
        bool isWantedAgain = false; ///< The folder may have changed while it was being read.
    };

    List& listOf(const GameDefinition& game) const;
    bool isQuickToRead(const GameDefinition& game) const;
    void take(const GameDefinition& game, SharedEntries entries);

    const PresetReader& m_reader;
    mutable std::map<const GameDefinition*, List> m_lists;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_thread;
};

} // namespace quarters
