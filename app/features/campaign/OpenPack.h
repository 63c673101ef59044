// The pack that is being made. Every change is saved by itself, and its levels follow their presets and the
// wins of whoever is playing.
#pragma once

#include "app/services/Services.h"
#include "app/store/packs/PackDrafts.h"

#include <QTimer>

namespace quarters {

class OpenPack : public QObject {
    Q_OBJECT

public:
    /// Opens the draft that was changed last. Those that cannot be read are added to the problems.
    OpenPack(Services& services, Problems& problems);
    ~OpenPack() override;

    const Pack& pack() const { return m_draft.pack; }
    const QString& path() const { return m_draft.path; }
    const PackDrafts& drafts() const { return m_drafts; }

    /// Both throw a Refusal, also if the open draft cannot be saved first.
    void open(const QString& path);
    void startAnother();
    /// Moves the draft to the deleted ones, and opens the newest other. Throws a Refusal.
    void discard();

    void setNames(const QString& title, const QString& author);
    /// At the end. Throws a Refusal if the preset cannot be won, or the pack is full.
    void add(const GameDefinition& game, const PresetEntry& entry);
    void remove(std::size_t level);
    void swap(std::size_t level, std::size_t other);
    /// Makes the solver's win the proof of each level that it fits, unless a person has proved that.
    void proveBySolver(const PackLevel& proved);
    /// Looks for changes by another window, for edits to the presets and for new wins.
    void refresh();

    /// False if there are changes that still cannot be written.
    bool saveNow();
    /// Why the last changes are not on the disk. Saving is tried again every few seconds.
    const Problems& savingFailure() const { return m_savingFailure; }

signals:
    /// Not for the names.
    void changed();
    void savingFailureChanged();
    /// Another window had changed that file, so this version was saved as a second draft.
    void changedElsewhere(const QString& theirPath);

private:
    std::vector<PackLevel>& levels() { return m_draft.pack.levels; }
    PackDraft newestOrBlank(Problems& problems) const;
    PackDraft blank() const;
    void take(PackDraft draft);
    void saveSoon();
    void noteChange();
    void refuseUnlessSaved();
    void setSavingFailure(const Problems& problems);

    Services& m_services;
    PackDrafts m_drafts{m_services.packs.packStore()};
    PackDraft m_draft;
    QTimer m_saveTimer;
    bool m_hasUnsavedChanges = false;
    Problems m_savingFailure;
    int m_request = 0; ///< Answers to earlier ones are out of date.
};

} // namespace quarters
