// Attaches the editor to the window: Ctrl+E, preset files, drafts, and the question on quitting.
// No widget of it is built until it is first shown.
#pragma once

#include "app/features/editing/Workbench.h"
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
    void showEditor();
    bool openFile(const QString& path, std::string_view bytes);
    void offerDraftInLobby();

    Shell& m_shell;
    OpenPreset m_open;
    PresetCommands m_commands;
    PageOf<Workbench> m_workbench{[this] { return new Workbench(m_shell, m_open, m_commands); }};
    bool m_hasOfferedDraft = false;
};

} // namespace quarters
