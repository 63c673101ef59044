// The level's kinds by picture, and the card of the chosen one.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/kinds/ChosenKind.h"

class QLabel;
class QScrollArea;
class QToolButton;

namespace quarters {

class KindCard;
class PictureList;

class ThingsPane : public QWidget {
    Q_OBJECT

public:
    /// The document's game has things and logic.
    ThingsPane(RulesDocument& document, LevelCursor& cursor, const GameArt& art);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createCommands();
    void refresh();
    void create();
    void copy();
    void remove();

    RulesDocument& m_document;
    LevelCursor& m_cursor;
    const GameArt& m_art;
    ChosenKind m_kind;
    PictureList* m_list;
    KindCard* m_card;
    QScrollArea* m_cardArea;
    QLabel* m_hint;
    QToolButton* m_new = nullptr;
    QToolButton* m_paint = nullptr;
    QToolButton* m_copy = nullptr;
    QToolButton* m_delete = nullptr;
};

} // namespace quarters
