// On the result card: the place of each result, and a way to say who played. A field for a name opens only by
// its button or by F2, so that no key which is meant for the game can change a name.
#pragma once

#include "app/store/scores/ScoreStore.h"
#include "editor/shared/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace quarters {

class PlacingForm : public QWidget {
    Q_OBJECT

public:
    /// The game has results. The form takes F2 from the page.
    PlacingForm(const PlayedGame& game, QWidget& page);

    void showPlacings(const Placings& placings);

signals:
    void named(int seat, const QString& name);
    /// The last field was closed with Enter or Escape.
    void completed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QLabel* place = nullptr;
        QLabel* gap = nullptr;
        QString name;
        QPushButton* opener = nullptr; ///< Null for a computer player, and so is the field.
        QLineEdit* field = nullptr;
    };

    void addNameField(QBoxLayout& column, const Entrant& player);
    /// Opens the field of the first person from that seat on. False if there is none.
    bool openField(int fromSeat);
    void closeField(int seat);

    const GameDefinition& m_game;
    Ranking m_ranking;
    bool m_isForSeveral = false;
    std::array<Row, maxSeats> m_rows;
};

} // namespace quarters
