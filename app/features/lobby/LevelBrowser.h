// Where the player chooses in the lobby: the tabs, and one tab's cards under a filter. It shows and changes
// the selection, and after a win moves it on to the next level without a medal.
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

    /// The page lays the tabs out itself, across its whole width.
    BrowserTabs* tabs() const { return m_tabs; }
    QLineEdit& filter() const { return *m_filter; }

    /// False on a tab with nothing on it, and where the filter leaves nothing.
    bool showsSelection() const { return m_list->currentCard() >= 0; }
    bool isOnPacks() const { return m_tabs->currentIndex() == m_tabs->packsTab(); }
    /// Names the mode that switchMode() leads to; empty if there is none.
    QString otherMode() const { return m_mode->isHidden() ? QString() : m_mode->text(); }

    void stepTab(int step);
    void stepCard(int step) { m_list->step(step); }
    /// Empties the filter, and returns to the card that was chosen before typing if it is on this tab.
    void cancelFilter();
    /// Switches between a game's campaign and its presets. Among packs, it offers those that are not listed.
    void switchMode();

signals:
    void changed();
    void playWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    int tabOfSelection() const;
    std::vector<SharedPack> packsOn(int tab) const;
    void openTab(int tab);
    void followSelection();
    void updateSelection();
    void showCards();

    Services& m_services;
    Selection& m_selection = m_services.selection;
    BrowserTabs* m_tabs = new BrowserTabs(m_services.games, m_services.thumbnails);
    QLineEdit* m_filter = withName("filter", new QLineEdit);
    QPushButton* m_mode = withName("mode", makeButton({}));
    CardList* m_list = withName("cards", new CardList(m_services.thumbnails));
    std::shared_ptr<const BrowserCards> m_cards;
    std::pair<std::shared_ptr<const BrowserCards>, int> m_beforeFilter;
    bool m_isOnEmptyTab = false;   ///< If so, the selection is left over from another tab.
    bool m_movesOnAfterWin = true; ///< The selected level had no medal when it was selected.
};

} // namespace quarters
