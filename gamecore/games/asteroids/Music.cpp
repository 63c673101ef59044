#include "gamecore/games/asteroids/Music.h"

namespace quarters::asteroids {

const Tune& tune()
{
    // clang-format off
    static const Tune music{76, {
        {instrument::bell, Line(
            "E5 - - B5 - - C6 - | A5 - - - - - . . | C5 - - G5 - - A5 - | E5 - - - - - . . |"
            "D5 - - A5 - - F5 - | E5 - D5 - A4 - . . | B4 - - E5 - - G5 - | B5 - - - - - . . |"
            "C6 - B5 - E5 - - - | . . A4 C5 E5 - - - | A5 - G5 - C5 - - - | . . F4 A4 E5 - - - |"
            "F5 - E5 - A4 - D5 - | F5 - - - A5 - - - | G5 - E5 - B4 - D5 - | E5 - - - - - . . |")},
        {instrument::bass, Line(
            "A2 | E3 | F2 | C3 |"
            "D3 | A2 | E2 | B2 |")},
        {instrument::flute, Line(
            ". E4 . C4 | . B3 . E4 | . C4 . A3 | . G3 . C4 |"
            ". F4 . D4 | . A3 . F4 | . G3 . B3 | . D4 . B3 |")},
        {instrument::pluck, Line("A4 . E5 . A4 . E5 A5 |"), {.level = 3}},
        {instrument::pluck, Line("E6 . F6 . E6 . . . E6 . F6 . E6 . D6 . |"), {.danger = Mood::tense}},
    }};
    // clang-format on
    return music;
}

} // namespace quarters::asteroids
