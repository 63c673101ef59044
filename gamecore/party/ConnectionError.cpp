#include "gamecore/party/ConnectionError.h"

namespace quarters::party {

Text ConnectionError::explained(Bye::Reason reason)
{
    switch (reason) {
    case Bye::Reason::Left:
        return phrase("Lan", "The other player has left.");
    case Bye::Reason::Full:
        return phrase("Lan", "That game is full.");
    case Bye::Reason::OtherVersion:
        return phrase("Lan",
                      "The other computer has a different version of Quarters. Install the same on both.");
    case Bye::Reason::OutOfStep:
        return phrase("Lan", "The two computers no longer show the same game, so the match was stopped.");
    case Bye::Reason::Removed:
        return phrase("Lan", "The host has removed you from the room.");
    case Bye::Reason::Stalled:
        return phrase("Lan", "This computer was silent for too long, so the connection was closed.");
    case Bye::Reason::Locked:
        return phrase("Lan", "The host has locked the room.");
    case Bye::Reason::NotLetIn:
        return phrase("Lan", "The host has not let you in.");
    case Bye::Reason::PlaceGone:
        return phrase("Lan", "The link to the host was down, and the room no longer has a place for you.");
    case Bye::Reason::BadMessage:
        break;
    }
    return phrase("Lan", "The connection was closed because a message could not be understood.");
}

ConnectionError ConnectionError::outOfTurn()
{
    return {Bye::Reason::BadMessage, phrase("Lan", "The other computer sent a message out of turn.")};
}

ConnectionError ConnectionError::tooMuch()
{
    return {Bye::Reason::BadMessage, phrase("Lan", "The other computer sent too much.")};
}

} // namespace quarters::party
