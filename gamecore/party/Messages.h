// Everything that a host and its guests say to each other in a room. None of it knows any one game, and none
// of it lets a guest act as the host. docs/development/lan-protocol.md describes their order.
#pragma once

#include "gamecore/match/LockstepMessage.h"
#include "gamecore/match/Replay.h"

#include <optional>
#include <variant>

namespace quarters::party {

using lan::Breach;
using lan::Bye;
using lan::Player;

/// A computer in the room. The host's own takes part as any other does.
using MemberId = std::uint32_t;
inline constexpr MemberId hostId = 0;
inline constexpr int maxGuests = 16;

// From the host.

/// What will be played next. The number of seats is fitted to those who come.
struct Choice {
    std::uint32_t number = 0;
    const GameDefinition* game = nullptr;
    std::string presetName;
    std::string hint;
    RuleValues rules;

    friend bool operator==(const Choice&, const Choice&) = default;
};

struct Tally {
    int matches = 0;
    int wins = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// Who is in the room.
struct Roster {
    struct Person {
        std::string name;
        std::optional<int> seat; ///< In the next match, as things stand.
        Tally tally;

        friend bool operator==(const Person&, const Person&) = default;
    };
    struct Member {
        MemberId id = hostId;
        std::string name;
        std::vector<Person> people; ///< None for one who only watches.
        bool isReady = false;
        int roundTripMs = 0;

        friend bool operator==(const Member&, const Member&) = default;
    };

    MemberId you = hostId;
    std::vector<Member> members;   ///< The host first.
    std::vector<Person> computers; ///< Each named by the key of its kind.
    std::uint32_t matches = 0;     ///< Begun so far.
    bool isPaused = false;

    friend bool operator==(const Roster&, const Roster&) = default;
};

/// A match has begun, just now or before this member came.
struct Begin {
    struct Seat {
        std::optional<MemberId> member; ///< None for one of the room's computer players.
        std::string name;

        friend bool operator==(const Seat&, const Seat&) = default;
    };

    std::uint32_t match = 0;
    MatchPlan plan;
    std::vector<Seat> seats; ///< A member's people sit in the order of its Wish.

    friend bool operator==(const Begin&, const Begin&) = default;
};

/// Further ticks as they were played, with every seat's presses.
struct Played {
    static constexpr int maxTicks = 600;
    static constexpr int maxEvents = 1000;

    Ticks from = 0;
    int count = 0;
    Script inputs;
    int lead = 0; ///< How far beyond them the foremost player is, for the others to keep pace with.

    friend bool operator==(const Played&, const Played&) = default;
};

/// The host's state after the ticks so far.
struct Check {
    std::uint64_t hash = 0;

    friend bool operator==(const Check&, const Check&) = default;
};

struct End {
    bool isBrokenOff = false; ///< Then there is no result.

    friend bool operator==(const End&, const End&) = default;
};

// From a guest.

/// Who would like to play that choice from this computer. The first is also the knock at the door.
struct Wish {
    std::uint32_t choice = 0;
    std::string name;
    std::vector<Player> people;
    std::optional<std::uint32_t>
        readyAfter; ///< The last match that it knows of, if it is ready for the next.

    friend bool operator==(const Wish&, const Wish&) = default;
};

/// The buttons of the sender's seats in one tick. It has pressed nothing in any tick that it left out.
struct Presses {
    static constexpr int maxEvents = lan::Presses::maxEvents;
    static constexpr int mostAhead = ticksPerSecond; ///< Of the ticks played.

    std::uint32_t match = 0;
    Ticks tick = 0;
    Input input;

    friend bool operator==(const Presses&, const Presses&) = default;
};

/// It has played that many ticks, and so has room for more.
struct Seen {
    std::uint32_t match = 0;
    Ticks ticks = 0;

    friend bool operator==(const Seen&, const Seen&) = default;
};

struct Request {
    enum class Kind : std::uint8_t { Pause, Resume, Resign };

    std::uint32_t match = 0;
    Kind kind = Kind::Pause;

    friend bool operator==(const Request&, const Request&) = default;
};

/// A kind's place in this list gives its number on the wire.
using Message = std::variant<Choice, Roster, Begin, Played, Check, End, Wish, Presses, Seen, Request>;

} // namespace quarters::party
