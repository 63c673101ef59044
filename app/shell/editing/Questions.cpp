#include "app/shell/editing/Questions.h"

#include "app/text/Translated.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace quarters {

Questions::Answer Questions::saveEdits(const QString& preset, bool canSave) const
{
    if (canSave)
        return ask(tr("Save your changes to \"%1\"?").arg(preset), tr("Save"), tr("Discard"));
    return ask(tr("Your changes to \"%1\" cannot be saved until their problems are mended.").arg(preset), {},
               tr("Discard"));
}

Questions::Answer Questions::replace(const QString& preset) const
{
    return ask(tr("You already have a preset called \"%1\".").arg(preset), tr("Replace"), tr("Keep both"));
}

Questions::Answer Questions::restoreDraft(const QString& preset, const QString& game) const
{
    return ask(tr("Quarters ended with unsaved changes to the %1 preset \"%2\".").arg(game, preset),
               tr("Restore"), tr("Discard"));
}

std::optional<QString> Questions::name(const QString& title, const QString& prompt,
                                       const QString& suggestion) const
{
    QInputDialog dialog(m_window);
    dialog.setWindowTitle(title);
    dialog.setLabelText(prompt);
    dialog.setTextValue(suggestion);
    dialog.setOkButtonText(tr("Save"));
    dialog.resize(380, dialog.sizeHint().height());
    QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    QObject::connect(&dialog, &QInputDialog::textValueChanged, accept,
                     [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.textValue().trimmed();
}

QString Questions::fileToImport() const
{
    return QFileDialog::getOpenFileName(
        m_window, tr("Import a preset"), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
        tr("Presets (%1)").arg(u"*.json *.txt") + QStringLiteral(";;") + tr("All files (*)"));
}

QString Questions::fileToExport(const QString& suggestion) const
{
    QFileDialog dialog(m_window, tr("Export the preset"),
                       QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                       tr("Presets (%1)").arg(u"*.json"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("json"));
    dialog.selectFile(suggestion + QStringLiteral(".json"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Questions::tellFailure(const QString& what, const Refusal& refusal) const
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Quarters"), {}, QMessageBox::Ok, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(what + QStringLiteral("\n\n") + translated(refusal.problems()));
    box.exec();
}

Questions::Answer Questions::ask(const QString& question, const QString& yes, const QString& no) const
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Quarters"), {}, QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton* noButton = box.addButton(no, QMessageBox::DestructiveRole);
    box.setDefaultButton(yes.isEmpty() ? static_cast<QPushButton*>(box.button(QMessageBox::Cancel))
                                       : box.addButton(yes, QMessageBox::AcceptRole));
    box.exec();
    if (box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole)
        return Answer::Yes;
    return box.clickedButton() == noButton ? Answer::No : Answer::Cancel;
}

} // namespace quarters
