// Asks, by their pictures, which page of an import to take, or whether to take them all.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/levels/LevelImport.h"

#include <QDialog>
#include <QListView>

namespace quarters {

class PageChooser : public QDialog {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t { OnePage, OneOrAll };

    /// The levels outlive it.
    PageChooser(const ImportedLevels& levels, Offer offer, const GameArt& art, QWidget* parent);

    bool wantsAll() const { return m_wantsAll; }
    std::size_t page() const { return std::max(0, m_list->currentIndex().row()); }

private:
    QListView* m_list = new QListView;
    bool m_wantsAll = false;
};

} // namespace quarters
