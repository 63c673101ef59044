#include "gamecore/games/snake/Music.h"

namespace quarters::snake {

const Tune& tune()
{
    // clang-format off
    static const Tune music{112, {
        {instrument::flute, Line(
            "F4 A4 C5 . A4 C5 D5 - | C5 - A4 . G4 A4 F4 - |"
            "D4 F4 A4 . F4 A4 C5 - | A#4 - A4 G4 - - . . |"
            "F4 A4 C5 . A4 C5 F5 - | E5 - C5 . D5 C5 A4 - |"
            "A#4 D5 . A#4 G4 . E4 G4 | F4 - - - . . . . |"
            "D5 . D5 F5 - D5 A#4 - | C5 . C5 F5 - C5 A4 - |"
            "A#4 . A#4 D5 - A#4 G4 - | A4 A#4 C5 D5 E5 - . . |"
            "F5 . D5 A#4 - D5 F5 - | F5 . C5 A4 - C5 F5 - |"
            "G5 F5 D5 A#4 G4 A4 A#4 D5 | C5 - - - . . E4 - |")},
        {instrument::bass, Line(
            "F2 C3 F2 C3 | A2 E3 A2 E3 | D2 A2 D2 A2 | C2 G2 C3 G2 |"
            "F2 C3 F2 C3 | A2 E3 A2 E3 | G2 D3 C3 G2 | F2 C3 F2 A2 |"
            "A#2 F3 A#2 F3 | A2 F3 A2 F3 | G2 D3 G2 D3 | C3 G2 C3 G2 |"
            "A#2 F3 A#2 F3 | A2 F3 A2 F3 | G2 D3 G2 D3 | C3 G2 E2 G2 |")},
        {instrument::hat, Line(". x . x . x . x |")},
        {instrument::kick, Line("x . . . x . . x |"), {.level = 2}},
        {instrument::snare, Line(". x . x |"), {.level = 3}},
        {instrument::pluck, Line("C6 . C6 . C6 . C6 C6 . C6 . C6 C6 . G5 . |"), {.danger = Mood::tense}},
    }};
    // clang-format on
    return music;
}

} // namespace quarters::snake
