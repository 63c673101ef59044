// The command line of the window program.
#pragma once

#include "app/services/Services.h"

#include <variant>

namespace quarters {

/// The program is to print this and stop: 0 for help and the version, 2 for wrong usage.
struct EarlyExit {
    int status = 0;
    QString message;
};

/// Needs no display and no application object.
std::variant<LaunchOptions, EarlyExit> parseCommandLine(const QStringList& words, const GameList& games);

} // namespace quarters
