// Says what a room is waiting for.
#pragma once

#include "gamecore/party/MemberRoom.h"

#include <QString>

namespace quarters::lan {

/// Such as "Waiting for Ann, Bob…" or "Ann is ready to play." Empty if there is nothing to say.
QString nextMatchNews(const party::MemberRoom& room);

/// Such as "Up next: Ann, Bob". Empty if everyone who would like a seat has one.
QString whoPlaysNext(const party::Roster& roster);

/// The players of the present match whose link is down, as "Ann, Bob".
QString namesOfTheAbsent(const party::MemberRoom& room);

} // namespace quarters::lan
