// The lobby's choosing: the tabs, and the cards of one of them under a filter. It shows the selection and
// changes it, and keeps it on the next level that has no medal.
#pragma once

#include "app/features/lobby/BrowserCards.h"
#include "app/features/lobby/BrowserTabs.h"
#include "app/ui/cards/CardList.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLineEdit>
#include <QPushButton>

namespace quarters {

class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    explicit LevelBrowser(Services& services);

    /// For the page to lay out above all else.
    BrowserTabs* tabs() const { return m_tabs; }
    QLineEdit& filter() const { return *m_filter; }

    /// False on a tab with nothing on it, and where the filter leaves nothing.
    bool showsSelection() const { return m_list->currentCard() >= 0; }
    bool isOnPacks() const { return m_tabs->currentIndex() == m_tabs->packsTab(); }
    /// Where switchMode() leads; empty if nowhere.
    QString otherMode() const { return m_mode->isHidden() ? QString() : m_mode->text(); }

    void stepTab(int step);
    void stepCard(int step) { m_list->step(step); }
    /// Empties it, and goes back to the card that was chosen before it, if that is on this tab.
    void giveUpFilter();
    /// Between a game's campaign and its presets.
    void switchMode();

signals:
    void changed();
    void playWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    int tabOfSelection() const;
    std::vector<SharedPack> packsOn(int tab) const;
    void openTab(int tab);
    void followSelection();
    void catchUp();
    void list();

    Services& m_services;
    Selection& m_selection = m_services.selection;
    BrowserTabs* m_tabs = new BrowserTabs(m_services.games, m_services.thumbnails);
    QLineEdit* m_filter = withName("filter", new QLineEdit);
    QPushButton* m_mode = withName("mode", makeButton({}));
    CardList* m_list = withName("cards", new CardList(m_services.thumbnails));
    std::shared_ptr<const BrowserCards> m_cards;
    std::pair<std::shared_ptr<const BrowserCards>, int> m_beforeFilter;
    bool m_isOnEmptyTab = false;   ///< Then the selection is left over from another.
    bool m_movesOnAfterWin = true; ///< The selected level had no medal when it was selected.
};

} // namespace quarters
