// What Tetris offers to a level's logic.
#pragma once

#include "gamecore/games/tetris/Well.h"
#include "gamecore/logic/Vocabulary.h"

namespace quarters::tetris {

inline constexpr int linesCounter = logic::firstOwnCounter;
inline constexpr int piecesCounter = linesCounter + 1;
inline constexpr int spinsCounter = piecesCounter + 1;
inline constexpr int tetrisesCounter = spinsCounter + 1;
inline constexpr int perfectClearsCounter = tetrisesCounter + 1;
inline constexpr int garbageCounter = perfectClearsCounter + 1;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words{
        .kinds = {{.name = "block",
                   .symbols = Well::garbage + std::string(shapeLetters),
                   .label = phrase("Logic", "block"),
                   .canBeTouched = true,
                   .canBeDestroyed = true}},
        .counters = {{"lines", phrase("Logic", "lines")},
                     {"pieces", phrase("Logic", "pieces")},
                     {"spins", phrase("Logic", "spins")},
                     {"tetrises", phrase("Logic", "tetrises")},
                     {"perfectClears", phrase("Logic", "perfect clears")},
                     {"garbage", phrase("Logic", "garbage rows"), true}},
        .anchor = Anchor::Bottom,
        .stageClearsDrawing = true,
        .unused = {"size", "touch", "motion", "along", "heading", "speed", "pull", "firesEvery"},
        .puzzleRule = "puzzle",
        .puzzleUnit = plural("Tetris", "piece(s)")};
    return words;
}

} // namespace quarters::tetris
