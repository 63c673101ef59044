// The cups that are shipped, and those that have been held at this computer. Whatever cannot be done throws a
// Refusal.
#pragma once

#include "gamecore/party/Cup.h"

#include <QDateTime>

namespace quarters {

struct KeptCup {
    QString path;
    QDateTime lastPlayed;
    party::Cup cup;
};

std::vector<party::Cup> builtInCups(const GameList& games);

/// The latest, the newest first. A file that cannot be read is named in the problems, and left as it is.
std::vector<KeptCup> keptCups(const GameList& games, Problems& problems);

/// Where to keep a cup that begins now.
QString newCupPath();
/// A cup is kept from its first result on.
void keepCup(const QString& path, const party::Cup& cup);

} // namespace quarters
