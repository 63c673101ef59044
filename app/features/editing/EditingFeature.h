// Attaches the editor to the window: Ctrl+E, levels that are opened, drafts, and the question on quitting.
// No widget of it is built until it is first shown.
#pragma once

#include "app/features/editing/EditorArt.h"
#include "app/features/editing/EditorViews.h"
#include "app/shell/Shell.h"

#include <QObject>

#include <memory>

namespace quarters {

class EditingFeature : public QObject {
    Q_OBJECT

public:
    explicit EditingFeature(Shell& shell);

private:
    void toggle();
    void returnToLevel();
    void edit(const PresetEntry& chosen);
    void showEditor();
    bool open(Opened opened);
    void showCard(const GameDefinition& game, const PresetEntry& entry, const QString& notes);
    QWidget* makeCard();
    void offerDraftInLobby();

    Shell& m_shell;
    OpenPreset m_open;
    PresetCommands m_commands;
    EditorArt m_art{m_shell.services().look};
    PageOf<EditorViews> m_views{[this] { return new EditorViews(m_shell, m_open, m_commands, m_art); }};
    struct {
        const GameDefinition* game = nullptr;
        PresetEntry entry;
        QString notes;
    } m_onCard;
    Page m_card{[this] { return makeCard(); }};
    /// The level that was selected when the editor opened, and the preset that was opened in its place.
    std::optional<std::pair<LevelRef, PresetEntry>> m_leftLevel;
    bool m_hasOfferedDraft = false;
};

} // namespace quarters
