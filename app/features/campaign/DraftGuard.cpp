#include "app/features/campaign/DraftGuard.h"

#include "app/features/campaign/Sharing.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

DraftGuard::DraftGuard(Shell& shell, OpenPack& open) : m_shell(shell), m_open(open)
{
    connect(&open, &OpenPack::changedElsewhere, this, &DraftGuard::askAboutOtherVersion);
    connect(&open, &OpenPack::savingFailureChanged, this, [this] {
        if (!m_open.savingFailure().empty())
            m_shell.notify(tr("The pack is not saved.") + u'\n' + messagesOf(m_open.savingFailure()));
    });
}

bool DraftGuard::mayQuit()
{
    while (!m_open.saveNow()) {
        PlainMessageBox box(
            &m_shell,
            tr("The pack that you are making is not saved. Its last changes are lost if you quit.")
                + QStringLiteral("\n\n") + messagesOf(m_open.savingFailure()));
        QPushButton* tryAgain = withName("tryAgain", box.addButton(tr("Try again"), QMessageBox::AcceptRole));
        const QPushButton* quit
            = withName("quitAnyway", box.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole));
        box.setDefaultButton(tryAgain);
        box.exec();
        if (box.clickedButton() != tryAgain)
            return box.clickedButton() == quit;
    }
    return true;
}

/// Both versions are on the disk by now, so leaving the question unanswered loses nothing.
void DraftGuard::askAboutOtherVersion(const QString& theirPath)
{
    auto* box = new PlainMessageBox(
        &m_shell,
        tr("This pack has been changed elsewhere since you opened it.") + QStringLiteral("\n\n")
            + tr("You can restore the version that you do not keep, under Your packs."),
        QMessageBox::NoButton);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* replace
        = withName("replaceDraft", box->addButton(tr("Replace"), QMessageBox::DestructiveRole));
    const QPushButton* reload = withName("reloadDraft", box->addButton(tr("Reload"), QMessageBox::ResetRole));
    QPushButton* keepBoth = withName("keepBoth", box->addButton(tr("Keep both"), QMessageBox::AcceptRole));
    box->setDefaultButton(keepBoth);
    box->setEscapeButton(keepBoth);
    connect(replace, &QPushButton::clicked, this,
            [this, theirPath] { attemptOrTell(m_shell, [&] { m_open.drafts().remove(theirPath); }); });
    connect(reload, &QPushButton::clicked, this, [this, theirPath, ownPath = m_open.path()] {
        attemptOrTell(m_shell, [&] {
            m_open.open(theirPath);
            m_open.drafts().remove(ownPath);
        });
    });
    box->open();
}

} // namespace quarters
