// Puts presets among the user's own: saving, copying, renaming and keeping. It asks for names, and never
// replaces a file or drops unsaved edits without asking.
#pragma once

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/Questions.h"
#include "app/store/presets/PresetWriter.h"

namespace quarters {

class Shell;

class PresetSaver : public QObject {
    Q_OBJECT

public:
    PresetSaver(Shell& shell, OpenPreset& open, PresetWriter& store);

    /// Asks whether to save or discard unsaved edits. Returns false if they are still unsaved.
    bool settleEdits();
    /// Another page is to use the level, so it needs a file. Saving over one is left to the user.
    bool storeForUse();

    /// A read-only preset is saved as a copy. It asks before it replaces a change that was made elsewhere.
    bool save();
    bool saveAs();
    void duplicate();
    void rename();

    /// Adds a preset to the user's own, unless it is among them already. Returns nothing if that fails or is
    /// cancelled.
    std::optional<PresetEntry> keep(const PresetEntry& file);
    /// Keeps the preset and opens it in the editor.
    bool keepAndOpen(const PresetEntry& file);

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
    void replaceBorrowedDescription();
    const GameDefinition& gameOf(const Preset& preset) const;
    QString nameForCopy() const;

    Shell& m_shell;
    OpenPreset& m_open;
    PresetWriter& m_store;
    Questions m_questions;
};

} // namespace quarters
