// Adds every page of an import to the user's presets, and tells what became of them.
#pragma once

#include "app/features/editing/Importer.h"

#include <QCoreApplication>

namespace quarters {

class WholeImport {
    Q_DECLARE_TR_FUNCTIONS(quarters::WholeImport)

public:
    /// The levels outlive it. The source is the name of their file.
    WholeImport(Shell& shell, const ImportedLevels& levels, QString source);

    /// Shows its progress, and the user can stop it. Gives the first level that is stored, if any is, with a
    /// summary as its notes. Throws a Refusal if a file cannot be written.
    std::optional<Import> run();

private:
    std::optional<Preset> presetOf(int page);
    QString fileStemOf(int page) const;
    QString summary() const;

    Shell& m_shell;
    const ImportedLevels& m_levels;
    QString m_source;
    int m_added = 0;
    int m_known = 0;
    int m_leftOut = 0;
    Problems m_firstProblems;
};

} // namespace quarters
