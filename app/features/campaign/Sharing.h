// Small steps that the pages about packs have in common.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

/// False if it throws a Refusal, which is then shown.
bool attemptOrTell(Shell& shell, const std::function<void()>& action);

/// Asks where, under a file name made from that name.
void saveToShare(Shell& shell, const QString& title, const QString& name, std::string_view extension,
                 const std::string& file);

/// Offers those packs in a dialog, each with its author and its date.
void pickPack(Shell& shell, const QString& title, const QString& accept, const PackListings& packs,
              const std::function<void(const PackListing&)>& picked);

void exportPack(Shell& shell, const Pack& pack);

/// Opens the replay of an entry of the leaderboard, unless the receiver has gone by then.
void watchEntry(Services& services, QObject& receiver, qint64 entry, const QString& name);

} // namespace quarters
