#include "app/features/editing/Questions.h"

#include "editor/text/Translated.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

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

bool Questions::deleteBroken(const QString& path, const Problems& problems) const
{
    constexpr std::size_t mostShown = 5;
    const Problems first(problems.begin(),
                         problems.begin()
                             + static_cast<std::ptrdiff_t>(std::min(problems.size(), mostShown)));
    const QString cause = tr("Cannot open %1.").arg(QDir::toNativeSeparators(path));
    return ask(cause + QStringLiteral("\n\n") + translated(first), {}, tr("Delete")) == Answer::No;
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
