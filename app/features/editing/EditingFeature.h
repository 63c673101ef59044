// Attaches the editor to the window: Ctrl+E, preset files, drafts, and the question on quitting.
// No widget of it is built until it is first shown.
#pragma once

#include "app/features/editing/PresetCommands.h"

#include <QObject>

#include <memory>

namespace quarters {

class Shell;
class Workbench;

class EditingFeature : public QObject {
    Q_OBJECT

public:
    explicit EditingFeature(Shell& shell);
    ~EditingFeature() override;

private:
    void toggle();
    void showEditor();
    bool openFile(const QString& path, std::string_view bytes);
    void offerDraftInLobby();

    Shell& m_shell;
    OpenPreset m_open;
    PresetCommands m_commands;
    std::unique_ptr<Workbench> m_workbench;
    bool m_hasOfferedDraft = false;
};

} // namespace quarters
