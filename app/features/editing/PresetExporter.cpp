#include "app/features/editing/PresetExporter.h"

#include "app/features/editing/Questions.h"
#include "app/formats/PresetFormat.h"
#include "app/shell/Shell.h"
#include "app/store/presets/PresetWriter.h"

#include <QDir>

namespace quarters {

bool PresetExporter::isFitToShare()
{
    const bool isFit = m_open.document().problems().empty();
    if (!isFit)
        emit problemsInTheWay();
    return isFit;
}

void PresetExporter::exportFile()
{
    if (!isFitToShare())
        return;
    const QString name = fileNameFor(m_open.entry().title()) + QStringLiteral(".json");
    m_shell.fileDialogs().askToSave(tr("Export the preset"), name, [this](const QString& path) {
        Questions(&m_shell).attemptToSave([&] {
            exportPreset(m_open.game(), m_open.edited(), path);
            m_shell.notify(
                tr("Exported to %1. To open it, drop it on the window.").arg(QDir::toNativeSeparators(path)));
        });
    });
}

void PresetExporter::copyAsCode()
{
    if (isFitToShare())
        m_shell.copyAsCode(writeBriefPreset(m_open.edited(), m_open.game()));
}

} // namespace quarters
