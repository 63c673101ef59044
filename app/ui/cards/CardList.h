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
    /// If it hides the current card, the first that is left is chosen.
    void setFilter(const QString& words);

    /// −1 for none.
    int currentCard() const;
    /// Brings it into view, and emits nothing.
    void setCurrentCard(int card);
    /// Round the ends.
    void step(int cards);

signals:
    /// By the user.
    void chosen(int card);

protected:
    /// Only what moves through the list. Any other key goes on to the page.
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CardModel m_model;
    bool m_isQuiet = false;
};

} // namespace quarters
