#include "app/features/preferences/LobbyTune.h"

namespace quarters {

const Tune& lobbyTune()
{
    // clang-format off
    static const Tune music{92, {
        {instrument::flute, Line(
            "A4 - C5 E5 - - D5 C5 | B4 - G4 B4 D5 - - . | A4 - F4 A4 C5 - B4 A4 | G4 - - E4 G4 - . . |"
            "A4 - C5 F5 - - E5 C5 | D5 - B4 G4 B4 - - . | A4 C5 D5 F5 E5 - C5 - | D5 - - - . . G4 B4 |"
            "C5 - E5 - A5 - G5 E5 | F5 - - C5 A4 - . . | G4 - C5 - E5 - D5 C5 | D5 - - B4 G4 - . . |"
            "E5 - C5 A4 C5 - E5 - | A5 - F5 - C5 - A4 - | D5 - F5 - E5 - D5 C5 | B4 - - - . . G4 - |")},
        {instrument::bass, Line(
            "F2 - C3 - | E2 - B2 - | D2 - A2 - | C3 - G2 - |"
            "F2 - C3 - | E2 - B2 - | D2 - A2 - | G2 - B2 - |"
            "A2 - E3 - | F2 - C3 - | C3 - G2 - | G2 - D3 - |"
            "A2 - E3 - | F2 - C3 - | D2 - A2 - | G2 - D3 - |")},
        {instrument::pluck, Line(
            ". A3 . E4 | . G3 . D4 | . F3 . C4 | . E3 . B3 |"
            ". A3 . C4 | . G3 . B3 | . F3 . A3 | . B3 . D4 |"
            ". C4 . E4 | . A3 . C4 | . E3 . G3 | . B3 . D4 |"
            ". C4 . E4 | . A3 . C4 | . F3 . A3 | . B3 . F4 |")},
        {instrument::hat, Line(". . x . . . x x |")},
    }};
    // clang-format on
    return music;
}

} // namespace quarters
