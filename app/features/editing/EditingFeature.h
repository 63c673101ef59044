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
    void editSelected();
    void showEditor();
    bool open(Opened opened);
    void showCard(const GameDefinition& game, const PresetEntry& entry, const QString& notes);
    QWidget* makeCard();
    void offerDraftInLobby();

    Shell& m_shell;
    OpenPreset m_open;
    EditorArt m_art{m_shell.services().look};
    PresetCommands m_commands;
    PageOf<EditorViews> m_views{[this] { return new EditorViews(m_shell, m_open, m_commands, m_art); }};
    struct {
        const GameDefinition* game = nullptr;
        PresetEntry entry;
        QString notes;
    } m_onCard;
    Page m_card{[this] { return makeCard(); }};
    /// What the lobby showed when the editor was closed. A new level has no place there, so this stands for
    /// it.
    QString m_pathInLobby;
    bool m_hasOfferedDraft = false;
};

} // namespace quarters
