#include "gamecore/games/blockade/Music.h"

namespace quarters::blockade {

const Tune& tune()
{
    // clang-format off
    static const Tune music{132, {
        {instrument::brass, Line(
            "E4 - . E4 G4 - B4 - | A4 - G4 F#4 G4 - . . | E4 - . E4 G4 - C5 - | B4 - A4 G4 F#4 - . . |"
            "E4 - . E4 G4 - B4 - | E5 - D5 B4 D5 - . . | C5 - B4 A4 G4 - A4 - | B4 - - - D#4 - F#4 - |"
            "E5 - - B4 - - G4 - | E5 - - B4 - - G5 - | E5 - - C5 - - G4 - | F#5 - - D5 - - A4 - |"
            "G5 - F#5 E5 - B4 E5 - | G5 - A5 G5 - E5 B4 - | C5 E5 G5 E5 C5 - A4 - | B4 - - - . . . . |")},
        {instrument::bass, Line(
            "E2 E2 E3 E2 E2 E3 E2 D3 | E2 E2 E3 E2 E2 E3 E2 D3 |"
            "C2 C2 C3 C2 C2 C3 C2 B2 | D2 D2 D3 D2 D2 D3 D2 A2 |"
            "E2 E2 E3 E2 E2 E3 E2 D3 | E2 E2 E3 E2 E2 E3 E2 D3 |"
            "C2 C2 C3 C2 A2 A2 C3 A2 | B2 B2 F#2 B2 B2 F#2 A2 B2 |")},
        {instrument::kick, Line("x x x x |")},
        {instrument::hat, Line(". x . x . x . x |"), {.level = 2}},
        {instrument::snare, Line(". x . x |"), {.level = 3}},
        {instrument::pluck, Line("B5 E6 B5 . B5 E6 B5 . B5 E6 B5 . B5 E6 F#6 . |"), {.danger = Mood::tense}},
    }};
    // clang-format on
    return music;
}

} // namespace quarters::blockade
