#include "app/shell/FileDialogs.h"

#include <QStandardPaths>

namespace quarters {

void FileDialogs::askToOpen(const QString& title, const QString& filter, const Chosen& chosen)
{
    QFileDialog* dialog = makeDialog(title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, tr("All files (*)")});
    dialog->open();
}

void FileDialogs::askToSave(const QString& title, const QString& suggestedName, const Chosen& chosen)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeDialog(title, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("*.") + suffix);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    dialog->open();
}

QFileDialog* FileDialogs::makeDialog(const QString& title, const Chosen& chosen)
{
    QString folder = QDir::homePath();
    for (const QString& better : {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                  m_settings.get(setting::lastFolder)}) {
        if (QFileInfo(better).isDir())
            folder = better;
    }
    auto* dialog = new QFileDialog(&m_window, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The call is queued, so that the dialog has gone before any question about the file appears.
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, chosen](const QString& path) {
            m_settings.set(setting::lastFolder, QFileInfo(path).absolutePath());
            chosen(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace quarters
