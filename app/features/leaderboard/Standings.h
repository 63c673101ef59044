// One table's entries, with all that the page derives from them. It is built off the window's
// thread, so that a huge table costs the window nothing.
#pragma once

#include "app/store/scores/Records.h"
#include "app/ui/cards/Podium.h"

#include <QHash>
#include <QStringList>

namespace quarters {

struct Standings {
    Standings() = default;
    /// Only a whole table has records, since those of a part would be wrong.
    Standings(const GameDefinition& game, Ranking kind, Entries ranked, bool isWhole, int teamCount = 0);

    /// Where the player's shown name is in `names`.
    int indexOf(const Entrant& player) const { return nameIndex.value(player.shownName(*definition)); }

    const GameDefinition* definition = nullptr;
    Ranking ranking = Ranking::HighestScore;
    int teams = 0; ///< How many its matches have; 0 where everyone plays for themselves.
    Entries entries;
    std::vector<DuelRecord> records; ///< Of a duel.

    QStringList names; ///< Players and opponents, in alphabetical order.
    QHash<QString, int> nameIndex;
    std::vector<int> playerOf;    ///< For each entry, an index into `names`.
    std::vector<int> opponentOf;  ///< The same for its opponent, in a duel.
    std::vector<int> oldestFirst; ///< Indices into `entries`.
    QStringList players;          ///< Those of `names` who have entries.

    std::vector<Podium::Leader> leaders; ///< Up to three, the best first.
};

} // namespace quarters
