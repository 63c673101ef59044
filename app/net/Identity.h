// The numbers by which a host recognises this computer and the people at it.
#pragma once

#include "gamecore/party/Messages.h"

#include <QString>

namespace quarters::lan {

/// It is the same at every start for one user of one computer, and reveals nothing about either.
party::Token ownToken();

/// The same description always gives the same key.
party::PersonKey personKeyFor(const QString& description);

} // namespace quarters::lan
