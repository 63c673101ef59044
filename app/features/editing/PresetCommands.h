// What a user can do with presets in the editor. Each command asks what it needs to know, says so
// if it fails, and never drops unsaved edits without asking.
#pragma once

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/Questions.h"
#include "app/store/presets/PresetWriter.h"

namespace quarters {

class Shell;

class PresetCommands : public QObject {
    Q_OBJECT

public:
    PresetCommands(Shell& shell, OpenPreset& open);

    const PresetWriter& store() const { return m_store; }

    /// True once nothing is unsaved.
    bool settleEdits();
    /// For a broken file it tells why it cannot be opened.
    void choose(const GameDefinition& game, const PresetEntry& entry);
    /// From the open game's list, which may be out of date. It offers to delete a file that is broken now.
    void chooseListed(const PresetEntry& listed);

    /// A read-only preset is saved as a copy. It asks before it replaces a change that was made elsewhere.
    bool save();
    bool saveAs();
    void create();
    void duplicate();
    void rename();
    void remove();
    void restore(const PresetEntry& deleted);

    /// Adds a preset from anywhere to the user's own, unless it is there. Nothing if that fails or is
    /// cancelled.
    std::optional<PresetEntry> keep(const PresetEntry& file);
    /// The same, and opens it.
    bool adopt(const PresetEntry& file);
    void importFile();
    void exportFile();
    void copyAsCode();

    /// Offers a draft that a crash left behind. True if it is open now.
    bool offerDraft();

signals:
    /// Saving or exporting has to wait for them.
    void problemsInTheWay();

private:
    struct Naming {
        QString name;
        PresetWriter::IfTaken ifTaken = PresetWriter::IfTaken::Refuse;
    };

    std::optional<Naming> askName(const QString& title, QString suggestion, const QString& ownPath = {});
    std::optional<PresetEntry> keptCopyOf(const PresetEntry& file) const;
    std::optional<PresetEntry> addCopyOf(const PresetEntry& file);
    std::optional<Naming> settleClash(const GameDefinition& game, const QString& name);
    bool saveOver(const PresetEntry& theirs);
    bool write(PresetWriter::IfTaken ifChanged);
    bool addEdited(const Naming& naming);
    void reload(const PresetEntry& theirs);
    PresetEntry sourceOf(const Draft& draft, const GameDefinition& game) const;
    bool discard(const PresetEntry& entry);
    void replaceBorrowedDescription();
    bool isFitToStore();
    bool attempt(const QString& failure, const std::function<void()>& action);
    void openDefault(const GameDefinition& game);

    Shell& m_shell;
    OpenPreset& m_open;
    const PresetReader& m_reader;
    PresetWriter m_store;
    Questions m_questions;
};

} // namespace quarters
