// Levels and presets as a column of cards, each with a picture, the goal and a medal.
#pragma once

#include "app/ui/cards/CardModel.h"
#include "app/ui/cards/Thumbnails.h"

#include <QListView>

namespace quarters {

class CardList : public QListView {
    Q_OBJECT

public:
    explicit CardList(Thumbnails& thumbnails);

    /// No card is current afterwards.
    void setCards(std::vector<CardSection> sections, CardModel::FaceOf faceOf);
    /// The best match is chosen. Emptying the filter keeps the current card.
    void setFilter(const QString& words);

    /// Gives −1 if no card is current.
    int currentCard() const;
    /// Scrolls the card into view, and does not emit chosen().
    void setCurrentCard(int card);
    /// Moves by that many cards, and wraps round at the ends.
    void step(int cards);

signals:
    /// The user has chosen a card.
    void chosen(int card);

protected:
    /// Takes only the keys that move through the list. Any other key goes on to the page.
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CardModel m_model;
    bool m_isQuiet = false;
};

} // namespace quarters
