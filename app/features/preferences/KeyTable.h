// One player's keys in one game: two for each button, with a warning for every key that does two things.
#pragma once

#include "app/features/preferences/KeyButton.h"
#include "app/services/Services.h"

#include <QGridLayout>
#include <QLabel>

namespace quarters {

class KeyTable : public QWidget {
    Q_OBJECT

public:
    /// Conflicts are looked for among the keys of all the `players`.
    KeyTable(Services& services, const GameDefinition& game, int player, int players);

private:
    struct Row {
        const Button* button;
        QLabel* label;
        std::array<KeyButton*, KeyBindings::mostKeys> keys;
        QLabel* pad;
    };

    void addRow(QGridLayout* grid, const Button& button);
    void refresh();
    /// Empty if the key does only one thing.
    QString warningFor(PhysicalKey key, const Seating& seating) const;

    Services& m_services;
    const GameDefinition& m_game;
    int m_player;
    int m_players;
    std::vector<Row> m_rows;
    QLabel* m_warnings;
};

} // namespace quarters
