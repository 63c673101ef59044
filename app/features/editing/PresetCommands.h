// What a user can do with presets in the editor. Each command asks what it needs to know, says so
// if it fails, and never drops unsaved edits without asking.
#pragma once

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/Questions.h"
#include "app/store/presets/PresetWriter.h"

namespace quarters {

class GameArt;
class Shell;

class PresetCommands : public QObject {
    Q_OBJECT

public:
    PresetCommands(Shell& shell, OpenPreset& open, const GameArt& art);

    const PresetWriter& store() const { return m_store; }

    /// Asks whether to save or discard unsaved edits. Returns false if they are still unsaved.
    bool settleEdits();
    /// Another page is to use the level, so it needs a file. Saving over one is left to the user.
    bool storeForUse();
    /// Opens the preset, or says why it cannot be opened.
    void choose(const GameDefinition& game, const PresetEntry& entry);
    /// Opens a preset from a list that may be out of date. If its file is broken now, offers to delete it.
    void chooseListed(const PresetEntry& listed);

    /// A read-only preset is saved as a copy. It asks before it replaces a change that was made elsewhere.
    bool save();
    bool saveAs();
    /// Starts a level from a template. It gets its file, and its name, when it is saved.
    void create();
    void duplicate();
    void rename();
    void remove();
    void restore(const PresetEntry& deleted);

    /// Adds a preset to the user's own, unless it is among them already. Returns nothing if that fails or is
    /// cancelled.
    std::optional<PresetEntry> keep(const PresetEntry& file);
    /// Keeps the preset and opens it in the editor.
    bool keepAndOpen(const PresetEntry& file);
    /// Only rules that can be played leave the editor. Otherwise it points to the first problem.
    bool isFitToShare();
    void importFile();
    void exportFile();
    void copyAsCode();

    /// Offers a draft that a crash left behind. True if it is open now.
    bool offerDraft();

signals:
    /// A command was not carried out, because the rules have problems.
    void problemsInTheWay();
    void created();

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
    bool attempt(const QString& failure, const std::function<void()>& action);
    bool attemptToSave(const std::function<void()>& action);
    const GameDefinition& gameOf(const Preset& preset) const;
    QString nameForCopy() const;
    void openDefault(const GameDefinition& game);

    Shell& m_shell;
    OpenPreset& m_open;
    const GameArt& m_art;
    const PresetReader& m_reader;
    PresetWriter m_store;
    Questions m_questions;
};

} // namespace quarters
