// Hands the open preset to others, as a file or as a share code.
#pragma once

#include "app/features/editing/OpenPreset.h"

namespace quarters {

class Shell;

class PresetExporter : public QObject {
    Q_OBJECT

public:
    PresetExporter(Shell& shell, const OpenPreset& open) : m_shell(shell), m_open(open) {}

    /// Only rules that can be played leave the editor. Otherwise it points to the first problem.
    bool isFitToShare();
    void exportFile();
    void copyAsCode();

signals:
    /// A command was not carried out, because the rules have problems.
    void problemsInTheWay();

private:
    Shell& m_shell;
    const OpenPreset& m_open;
};

} // namespace quarters
