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
        .kinds = {{"block", Well::garbage + std::string(shapeLetters)}},
        .counters = {{"lines"}, {"pieces"}, {"spins"}, {"tetrises"}, {"perfectClears"}, {"garbage", true}},
        .anchor = Anchor::Bottom,
        .unused = {"size", "touch", "motion", "along", "heading", "speed", "pull", "firesEvery"}};
    return words;
}

} // namespace quarters::tetris
