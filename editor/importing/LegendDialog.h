// Shows rows of text whose meaning is not clear, asks what each character means, and shows what comes of it.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/levels/LevelImport.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace quarters {

class LegendDialog : public QDialog {
    Q_OBJECT

public:
    /// The legend holds what is known already. The games each have a drawing, and the first is offered first.
    LegendDialog(TypedRows rows, const Legend& legend, GameList games, const GameArt& art, QWidget* parent);

    /// Throws a Refusal if the drawing does not fit the chosen game.
    ImportedLevels levels() const;

private:
    QWidget* makeTypedView() const;
    QWidget* makeChoices();
    const GameDefinition& game() const { return *m_games[m_game->currentIndex()]; }
    Legend legend() const;
    void fillIn(const Legend& legend);
    void refresh();

    TypedRows m_rows;
    GameList m_games;
    const GameArt& m_art;
    QComboBox* m_game = new QComboBox;
    std::vector<QComboBox*> m_meanings; ///< One for each of the rows' characters.
    QLabel* m_preview = new QLabel;
    QLabel* m_remark;
    QPushButton* m_import;
};

} // namespace quarters
