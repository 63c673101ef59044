#include "gamecore/games/invaders/Music.h"

namespace quarters::invaders {

const Tune& tune()
{
    // clang-format off
    static const Tune music{100, {
        {instrument::reed, Line(
            "A4 - - - E5 - D#5 E5 | C5 - A4 - - - . . | F4 - - - C5 - B4 C5 | G#4 - E4 - - - . . |"
            "A4 - - - E5 - D#5 E5 | A5 - G5 - E5 - . . | F5 - D5 - B4 - D5 - | E5 - - - - - . . |"
            "C6 - - B5 A5 - E5 - | . A4 C5 E5 A5 - . . | A5 - - G5 F5 - C5 - | . G#4 B4 E5 G#5 - . . |"
            "A5 - E5 - C5 - E5 - | A4 - C5 - E5 - G5 - | F5 - - E5 D5 - B4 - | G#4 - - - B4 - - - |")},
        {instrument::flute, Line(
            "A3 E4 | C4 E4 | F3 C4 | E3 B3 |"
            "A3 E4 | C4 E4 | D4 F4 | E4 B3 |")},
        {instrument::bell, Line("E6 . . . | . | C6 . . . | . . B5 . |"), {.level = 2}},
        {instrument::pluck, Line("A5 E6 A5 . A5 F6 A5 . A5 E6 A5 . A5 D#6 E6 . |"), {.danger = Mood::tense}},
    }};
    // clang-format on
    return music;
}

} // namespace quarters::invaders
