// Chooses who plays each seat: a person or one of the game's computer players. Where a game gives
// people different sets of buttons, such as two ways of steering, each is listed.
#pragma once

#include "app/store/settings/Settings.h"

#include <QComboBox>
#include <QLabel>

#include <array>

namespace quarters {

class SeatChooser : public QWidget {
    Q_OBJECT

public:
    /// The choices are read from the settings and written to them.
    explicit SeatChooser(Settings& settings);

    void showSeats(const GameDefinition& game, const MatchFormat& format);

private:
    void fill(int seat, const std::string& player);
    void choose(int seat);

    Settings& m_settings;
    const GameDefinition* m_game = nullptr;
    std::array<QLabel*, maxSeats> m_captions{};
    std::array<QComboBox*, maxSeats> m_boxes{};
};

} // namespace quarters
