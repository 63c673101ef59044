// The pack that is being made. Every change is saved by itself, and its levels follow their presets and the
// wins at this computer.
#pragma once

#include "app/services/Services.h"
#include "app/store/packs/PackDrafts.h"

#include <QTimer>

namespace quarters {

class OpenPack : public QObject {
    Q_OBJECT

public:
    /// Reads the user's drafts, and opens the last. Those that cannot be read are added to the problems.
    OpenPack(Services& services, Problems& problems);
    ~OpenPack() override;

    const Pack& pack() const { return m_drafts.front().pack; }
    /// The open one first.
    const std::vector<PackDraft>& drafts() const { return m_drafts; }

    void open(std::size_t draft);
    void startAnother();
    /// Deletes its file. Throws a Refusal.
    void discard();

    void setNames(const QString& title, const QString& author);
    /// At the end. Throws a Refusal if the preset cannot be won, or the pack is full.
    void add(const GameDefinition& game, const PresetEntry& entry);
    void remove(std::size_t level);
    void swap(std::size_t level, std::size_t other);
    /// Looks for edits and for wins, on another thread.
    void catchUp();

signals:
    /// Not for the names.
    void changed();
    void savingFailed(const quarters::Problems& problems);

private:
    std::vector<PackLevel>& levels() { return m_drafts.front().pack.levels; }
    void noteChange();
    void saveIfDue();
    void save();

    Services& m_services;
    std::vector<PackDraft> m_drafts;
    QTimer m_saveTimer;
    int m_request = 0; ///< Answers to earlier ones are out of date.
};

} // namespace quarters
