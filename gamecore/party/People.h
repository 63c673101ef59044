// How a room and a cup know the computers and the people in them.
#pragma once

#include "gamecore/base/Hash.h"

#include <compare>
#include <cstdint>

namespace quarters::party {

/// A computer in the room. The host is a member too, and sends the same messages as a guest.
using MemberId = std::uint32_t;
inline constexpr MemberId hostId = 0;
inline constexpr int maxGuests = 16;

/// A number by which a host recognises a computer that comes back, whatever its players are called then.
using Token = std::uint64_t;
/// A number that tells apart the people at one computer. It stays the same when they change their names.
using PersonKey = std::uint32_t;
/// The same description always gives the same key.
inline PersonKey personKeyFor(std::string_view description)
{
    return static_cast<PersonKey>(Hash().add(description).value());
}

/// What everyone in a room knows a person by. Tokens and keys stay with the host.
using PersonNumber = std::uint32_t;

/// Those at the host's own computer, and those in a party with no room, have the token 0.
struct PersonId {
    Token token = 0;
    int instance = 0; ///< Tells apart programs that are in the room at once with the same token.
    PersonKey key = 0;

    /// For a computer player that belongs to no member.
    static PersonId ofComputer(PersonKey key) { return {.instance = -1, .key = key}; }

    friend auto operator<=>(const PersonId&, const PersonId&) = default;
};

/// Teams count from 1, and this stands for none.
inline constexpr int noTeam = 0;
inline constexpr int maxTeams = 4;

} // namespace quarters::party
