#include "app/cups/CupButton.h"

#include "app/cups/CupDialog.h"
#include "app/cups/CupPage.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

CupButton::CupButton(Shell& shell, bool runsTheCup) : m_shell(shell), m_runsTheCup(runsTheCup)
{
    setObjectName("cup");
    setAutoDefault(true); // It then answers Enter.
    connect(this, &QPushButton::clicked, this, &CupButton::offerChoices);
}

void CupButton::setTable(party::CupTable table)
{
    m_table = std::move(table);
    const QString running = m_table.exists() ? tr("The cup…") : tr("Hold a cup…");
    setText(m_runsTheCup ? running : tr("The cup's table"));
    setHidden(!m_runsTheCup && !m_table.exists());
}

void CupButton::offerChoices()
{
    if (!m_table.exists()) {
        chooseCup();
        return;
    }
    const auto showTable = [this] { CupPage::open(m_shell, m_table); };
    if (!m_runsTheCup) {
        showTable();
        return;
    }
    auto* menu = withName("cupMenu", new QMenu(this));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(m_table.isOver ? tr("Podium") : tr("Table"), this, showTable);
    if (m_table.isOver) {
        menu->addAction(tr("Hold another…"), this, &CupButton::chooseCup);
    } else {
        menu->addAction(tr("Skip the rest of this level"), this, &CupButton::skipWanted);
        menu->addAction(tr("Stop for now"), this, &CupButton::stopWanted);
    }
    popUpUnder(*this, *menu);
}

void CupButton::chooseCup()
{
    auto* dialog = new CupDialog(m_shell, m_shell.planOnScreen());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        KeptCup chosen = dialog->chosen();
        if (chosen.path.isEmpty())
            chosen.path = newCupPath();
        if (chosen.cup.isOver)
            CupPage::open(m_shell, tableOf(chosen.cup));
        else
            emit cupChosen(chosen);
    });
    dialog->open();
}

void keepCupOrTell(Shell& shell, const QString& path, const party::Cup& cup)
try {
    keepCup(path, cup);
} catch (const Refusal& refusal) {
    shell.notify(CupButton::tr("The cup cannot be saved, so it would not survive a restart.") + u'\n'
                 + translated(refusal.problems()));
}

} // namespace quarters
