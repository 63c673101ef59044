// What a user can do with presets in the editor. Each command asks what it needs to know, says so
// if it fails, and never drops unsaved edits without asking.
#pragma once

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/Questions.h"
#include "app/store/presets/PresetStore.h"

namespace quarters {

class Shell;

class PresetCommands : public QObject {
    Q_OBJECT

public:
    PresetCommands(Shell& shell, OpenPreset& open);

    const PresetStore& store() const { return m_store; }

    /// True once nothing is unsaved.
    bool settleEdits();
    /// For a broken file it tells why it cannot be opened.
    void choose(const GameDefinition& game, const PresetEntry& entry);

    /// A read-only preset is saved as a copy.
    bool save();
    bool saveAs();
    void create();
    void duplicate();
    void rename();
    void remove();
    /// A broken preset cannot be opened, and so cannot be deleted as the open one.
    void offerToRemove(const PresetEntry& broken);
    void restore(const PresetEntry& deleted);

    /// Adds a preset from anywhere to the user's own, and opens it. False if the user cancels.
    bool adopt(const PresetEntry& file);
    void importFile();
    void exportFile();

    /// Offers a draft that a crash left behind. True if it is open now.
    bool offerDraft();

signals:
    /// Saving or exporting has to wait for them.
    void problemsInTheWay();

private:
    struct Naming {
        QString name;
        PresetStore::IfTaken ifTaken = PresetStore::IfTaken::Refuse;
    };

    std::optional<Naming> askName(const QString& title, QString suggestion, const QString& ownPath = {});
    std::optional<Naming> settleClash(const GameDefinition& game, const QString& name);
    bool discard(const PresetEntry& entry);
    void replaceBorrowedDescription();
    bool isFitToStore();
    bool attempt(const QString& failure, const std::function<void()>& action);
    void openDefault(const GameDefinition& game);

    Shell& m_shell;
    OpenPreset& m_open;
    const PresetLibrary& m_library;
    PresetStore m_store;
    Questions m_questions;
};

} // namespace quarters
