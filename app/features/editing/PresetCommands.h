// Chooses, creates, deletes and restores the preset that the editor has open, and owns what saves and exports
// it. Each command says so if it fails, and never drops unsaved edits without asking.
#pragma once

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/PresetExporter.h"
#include "app/features/editing/PresetSaver.h"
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
    PresetSaver& saver() { return m_saver; }
    PresetExporter& exporter() { return m_exporter; }

    /// Opens the preset, or says why it cannot be opened.
    void choose(const GameDefinition& game, const PresetEntry& entry);
    /// Opens a preset from a list that may be out of date. If its file is broken now, offers to delete it.
    void chooseListed(const PresetEntry& listed);

    /// Starts a level from a template. It gets its file, and its name, when it is saved.
    void create();
    void remove();
    void restore(const PresetEntry& deleted);
    void importFile();

signals:
    void created();

private:
    bool discard(const PresetEntry& entry);
    void openDefault(const GameDefinition& game);

    Shell& m_shell;
    OpenPreset& m_open;
    const GameArt& m_art;
    const PresetReader& m_reader;
    PresetWriter m_store;
    Questions m_questions;
    PresetSaver m_saver{m_shell, m_open, m_store};
    PresetExporter m_exporter{m_shell, m_open};
};

} // namespace quarters
