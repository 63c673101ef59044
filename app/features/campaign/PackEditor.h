// The page on which a pack is made: its title, its levels in order, their proofs, and the way out as a file
// or a code.
#pragma once

#include "app/features/campaign/OpenPack.h"
#include "app/features/campaign/ProofSearch.h"
#include "app/shell/Shell.h"
#include "app/ui/cards/CardList.h"
#include "app/ui/cards/MedalArt.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace quarters {

class PackEditor : public QWidget {
    Q_OBJECT

public:
    PackEditor(Shell& shell, OpenPack& open);

    /// Says why, if it cannot be added.
    void add(const GameDefinition& game, const PresetEntry& entry);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeSide();
    QLayout* makeFooter();
    QPushButton* makeAction(const char* name, const QString& text, const std::function<void()>& action);
    void listDrafts(QMenu& menu);
    void chooseToRestore();
    void showPack();
    void showSavingFailure();
    void showLevel();
    const PackLevel* currentLevel() const;
    void pick();
    void prove();
    void toggleSolver();
    void edit();
    void move(int step);
    void publish(void (*share)(Shell&, const Pack&));

    Shell& m_shell;
    Services& m_services = m_shell.services();
    OpenPack& m_open;
    ProofSearch m_search;

    QLineEdit* m_title = withName("packTitle", new QLineEdit);
    QLineEdit* m_author = withName("packAuthor", new QLineEdit);
    CardList* m_list = withName("packLevels", new CardList(m_services.thumbnails));
    QLabel* m_advice = withName("packAdvice", makeRemark(TextRole::Body));
    QPushButton* m_solve = makeAction("solveLevel", {}, [this] { toggleSolver(); });
    MedalLadder* m_medals = new MedalLadder(m_services.look);
    QLabel* m_state = withName("packState", makeLabel({}, TextRole::Muted));
    QLabel* m_unsaved = withName("packUnsaved", makeRemark(TextRole::Problem));
    std::vector<QPushButton*> m_levelButtons;
};

} // namespace quarters
