// Cuts a translated sentence into its fixed words and its blanks, in the order of the user's language.
#pragma once

#include "gamecore/logic/Wording.h"

#include <QString>

namespace quarters {

struct SentencePiece {
    QString text;
    std::optional<logic::Phrasing::Blank> blank; ///< None for the fixed words between two blanks.
};

std::vector<SentencePiece> piecesOf(const logic::Phrasing& clause);
std::vector<SentencePiece> piecesOf(const logic::Wording& wording, const Record& sentence);

} // namespace quarters
