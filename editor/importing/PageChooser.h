// Asks, by their pictures, which page of an import to take.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/levels/LevelImport.h"

#include <QDialog>
#include <QListView>

namespace quarters {

class PageChooser : public QDialog {
    Q_OBJECT

public:
    /// The levels outlive it.
    PageChooser(const ImportedLevels& levels, const GameArt& art, QWidget* parent);

    std::size_t page() const { return std::max(0, m_list->currentIndex().row()); }

private:
    QListView* m_list = new QListView;
};

} // namespace quarters
