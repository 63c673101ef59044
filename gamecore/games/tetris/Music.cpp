#include "gamecore/games/tetris/Music.h"

namespace quarters::tetris {

const Tune& tune()
{
    // clang-format off
    static const Tune music{120, {
        {instrument::reed, Line(
            "D5 - - A4 . D5 E5 F5 | - - E5 D5 A4 - . . | B4 - - G4 . B4 D5 G5 | - - F5 E5 D5 - . . |"
            "C5 - - A4 . C5 F5 A5 | - - G5 F5 C5 - . . | E5 - G5 - C5 - D5 E5 | A4 - - - . . . . |"
            ". F5 A5 F5 D5 - A4 - | . F5 A5 C6 A5 - . . | . D5 G5 B5 G5 - D5 - | B4 - D5 - G4 - . . |"
            ". A4 C5 F5 A5 - G5 F5 | . C5 F5 A5 C6 - A5 - | G5 - E5 C5 G4 - C5 - | E5 - - - A4 - C5 - |")},
        {instrument::bass, Line(
            "D2 - . D3 . A2 C3 D3 | D2 - . D3 . A2 F2 A2 | G2 - . G3 . D3 F3 G3 | G2 - . G3 . D3 B2 G2 |"
            "F2 - . F3 . C3 E3 F3 | F2 - . F3 . C3 A2 F2 | C2 - . C3 . G2 B2 C3 | A2 - . A2 . E2 G2 A2 |")},
        {instrument::kick, Line("x . . x x . . . |")},
        {instrument::hat, Line(". x . x . x . x |"), {.level = 2}},
        {instrument::snare, Line(". x . x |"), {.level = 3}},
        {instrument::pluck, Line(
            "A3 D4 F4 A4 | F4 D4 A3 D4 | B3 D4 G4 B4 | G4 D4 B3 D4 |"
            "A3 C4 F4 A4 | F4 C4 A3 C4 | G3 C4 E4 G4 | E4 C4 A3 E4 |"), {.level = 5}},
        {instrument::pluck, Line("D6 A5 D6 A5 D6 A5 D6 A5 D6 A5 D6 A5 E6 A5 E6 A5 |"), {.danger = Mood::tense}},
    }};
    // clang-format on
    return music;
}

} // namespace quarters::tetris
