// On the result card: the place of each result, and a field for each person's name.
#pragma once

#include "app/store/scores/ScoreStore.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLineEdit>

namespace quarters {

class PlacingForm : public QWidget {
    Q_OBJECT

public:
    /// The game has results.
    explicit PlacingForm(const PlayedGame& game);

    void showPlacings(const Placings& placings);

signals:
    void named(int seat, const QString& name);
    /// Enter was pressed after typing the last name.
    void completed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QLabel* place = nullptr;
        QLabel* gap = nullptr;
        QString confirmedName;
        QLineEdit* name = nullptr; ///< Null for a computer player.
    };

    void confirmNames();

    const GameDefinition& m_game;
    Ranking m_ranking;
    std::array<Row, maxSeats> m_rows;
};

} // namespace quarters
