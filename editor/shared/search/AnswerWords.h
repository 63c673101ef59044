// Puts the solver's answers into words.
#pragma once

#include "gamecore/solver/common/Search.h"

#include <QCoreApplication>

namespace quarters {

class AnswerWords {
    Q_DECLARE_TR_FUNCTIONS(quarters::AnswerWords)

public:
    /// "Won in 33 moves" or "Won in 12.4 seconds".
    static QString wonIn(const solver::Win& win);
    static QString bestFound(const solver::Win& win);
    /// Says whether a better win is possible. The answer must have a win.
    static QString howGood(const solver::Answer& answer);
    /// For a search that has ended without a win.
    static QString whyNoWin(const solver::Answer& answer);
    /// The most memory that a search uses, such as "1 GB".
    static QString memoryCap();

private:
    static QString aboutChance(const solver::Answer& answer);
    static QString lengthOf(const solver::Win& win);
};

} // namespace quarters
