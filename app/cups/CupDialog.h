// Asks which cup to hold: one that is shipped, the levels of a pack, a list of one's own, or one that was
// begun before.
#pragma once

#include "app/shell/ChoicePicker.h"
#include "app/store/cups/CupStore.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>

namespace quarters {

class CupDialog : public QDialog {
    Q_OBJECT

public:
    /// The plan is what the picker for further levels begins with.
    CupDialog(Shell& shell, const MatchPlan& current);

    /// Its path is empty unless it has been begun before.
    KeptCup chosen() const;

private:
    void layOut();
    void listSources();
    void addSource(const QString& title, std::function<KeptCup()> make);
    party::Cup randomCup() const;
    KeptCup cupOfPack(const PackListing& listing) const;
    void take(int source);
    void addLevel();
    void removeLevel();
    void showLevels();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    std::vector<party::Cup> m_builtIn = builtInCups(m_services.games);
    std::vector<std::function<KeptCup()>> m_sources;
    KeptCup m_chosen;
    ChoicePicker* m_picker;
    QComboBox* m_source = withName("cupSource", new QComboBox);
    QListWidget* m_levels = withName("cupLevels", new QListWidget);
    QWidget* m_editing = new QWidget;
    QComboBox* m_form = withName("cupForm", new QComboBox);
    QLabel* m_note = withName("cupNote", makeRemark(TextRole::Muted));
    QPushButton* m_add = withName("addCupLevel", makeButton(tr("Add")));
    QPushButton* m_remove = withName("removeCupLevel", makeButton(tr("Remove")));
    QPushButton* m_start = makePrimaryButton({});
};

} // namespace quarters
