// The number by which a host recognises this computer.
#pragma once

#include "gamecore/party/People.h"

namespace quarters::lan {

/// It is the same at every start for one user of one computer, and reveals nothing about either.
party::Token ownToken();

} // namespace quarters::lan
