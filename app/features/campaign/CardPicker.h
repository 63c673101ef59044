// A dialog that offers a list of cards under a filter.
#pragma once

#include "app/ui/cards/CardList.h"

#include <QDialog>

namespace quarters {

class CardPicker : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    CardPicker(Thumbnails& thumbnails, const QString& title, const QString& accept, QWidget* parent);

    void setCards(std::vector<CardSection> sections, CardModel::FaceOf faceOf);

signals:
    void cardPicked(int card);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CardList* m_list;
};

} // namespace quarters
