#include "app/features/editing/Questions.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace quarters {

Questions::Answer Questions::saveEdits(const QString& preset) const
{
    return ask(tr("Save your changes to \"%1\"?").arg(preset), tr("Save"), tr("Discard"));
}

Questions::Answer Questions::keepBoth(const QString& preset) const
{
    return ask(tr("You already have a preset called \"%1\".").arg(preset), tr("Keep both"), tr("Replace"));
}

Questions::Clash Questions::changedElsewhere(const QString& preset, bool canReload) const
{
    PlainMessageBox box(m_window,
                        tr("\"%1\" has been changed elsewhere since you opened it.").arg(preset)
                            + QStringLiteral("\n\n")
                            + tr("If you replace it, the preset menu can restore the other version."));
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    QPushButton* keepBoth = box.addButton(tr("Keep both"), QMessageBox::AcceptRole);
    if (canReload)
        box.addButton(tr("Reload"), QMessageBox::ResetRole);
    box.setDefaultButton(keepBoth);
    box.exec();
    if (box.clickedButton() == replace)
        return Clash::Replace;
    if (box.clickedButton() == keepBoth)
        return Clash::KeepBoth;
    return box.buttonRole(box.clickedButton()) == QMessageBox::ResetRole ? Clash::Reload : Clash::Cancel;
}

Questions::Answer Questions::restoreDraft(const QString& preset, const QString& game) const
{
    return ask(tr("Quarters ended with unsaved changes to the %1 preset \"%2\".").arg(game, preset),
               tr("Restore"), tr("Discard"));
}

bool Questions::deleteBroken(const QString& path, const Problems& problems) const
{
    constexpr std::size_t mostShown = 5;
    Problems first = problems;
    first.resize(std::min(first.size(), mostShown));
    const QString cause = tr("Cannot open %1.").arg(QDir::toNativeSeparators(path));
    return ask(cause + QStringLiteral("\n\n") + translated(first), {}, tr("Delete")) == Answer::No;
}

std::optional<QString> Questions::name(const QString& title, const QString& prompt,
                                       const QString& suggestion) const
{
    // A QInputDialog offers no way to grey its button out while the name is blank.
    QDialog dialog(m_window);
    dialog.setWindowTitle(title);
    auto* field = new QLineEdit(suggestion);
    field->setAccessibleName(prompt);
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    QObject::connect(field, &QLineEdit::textChanged, save,
                     [save](const QString& text) { save->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layOutColumn(&dialog, -1, {makeLabel(prompt), field, buttons})->unsetContentsMargins();
    dialog.resize(380, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().trimmed()) : std::nullopt;
}

void Questions::tellFailure(const QString& what, const Refusal& refusal) const
{
    PlainMessageBox box(m_window, what + QStringLiteral("\n\n") + translated(refusal.problems()),
                        QMessageBox::Ok);
    box.setIcon(QMessageBox::Warning);
    box.exec();
}

bool Questions::attempt(const QString& failure, const std::function<void()>& action) const
try {
    action();
    return true;
} catch (const Refusal& refusal) {
    tellFailure(failure, refusal);
    return false;
}

bool Questions::attemptToSave(const std::function<void()>& action) const
{
    return attempt(tr("The preset was not saved."), action);
}

Questions::Answer Questions::ask(const QString& question, const QString& yes, const QString& no) const
{
    PlainMessageBox box(m_window, question);
    const QPushButton* noButton = box.addButton(no, QMessageBox::DestructiveRole);
    box.setDefaultButton(yes.isEmpty() ? static_cast<QPushButton*>(box.button(QMessageBox::Cancel))
                                       : box.addButton(yes, QMessageBox::AcceptRole));
    box.exec();
    if (box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole)
        return Answer::Yes;
    return box.clickedButton() == noButton ? Answer::No : Answer::Cancel;
}

} // namespace quarters
