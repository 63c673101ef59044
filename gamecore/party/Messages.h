// Everything that a host and its guests say to each other in a room. No message depends on which game is
// played. docs/development/lan-protocol.md describes the order in which they are sent.
#pragma once

#include "gamecore/match/Replay.h"
#include "gamecore/party/ConnectionError.h"
#include "gamecore/party/CupTable.h"

#include <bitset>
#include <optional>
#include <variant>

namespace quarters::party {

/// A person or a computer player, as their own computer describes them.
struct Player {
    const GameDefinition* game = nullptr;
    std::string name;
    std::string kind; ///< The key of a PlayerKind, or nothing for a person.
    RuleValues options;
    PersonKey key = 0;

    friend bool operator==(const Player&, const Player&) = default;
};

/// A sign of life. The other side echoes it at once, which measures the round trip.
struct Ping {
    std::uint32_t stamp = 0;
    bool isEcho = false;

    friend bool operator==(const Ping&, const Ping&) = default;
};

// From the host.

/// The host is being asked whether to let this caller in.
struct Wait {
    friend bool operator==(const Wait&, const Wait&) = default;
};

/// Only this guest is told the secret, with which it can return to its place if its link drops.
struct Ticket {
    std::uint64_t secret = 0;

    friend bool operator==(const Ticket&, const Ticket&) = default;
};

/// What will be played next. The number of seats is fitted to those who come.
struct Choice {
    std::uint32_t number = 0;
    const GameDefinition* game = nullptr;
    std::string presetName;
    Briefing briefing;
    RuleValues rules;

    /// With no players and no seed yet.
    MatchPlan plan() const { return {Setup::of(*game, rules, 0), {}, presetName, Origin::Lan, briefing}; }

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
        PersonNumber number = 0;
        Color color = Color::Ink;
        int team = noTeam;
        bool isBenched = false;

        friend bool operator==(const Person&, const Person&) = default;
    };
    struct Member {
        MemberId id = hostId;
        std::string name;
        std::vector<Person> people; ///< None for one who only watches.
        bool isReady = false;
        int roundTripMs = 0;
        int pausesLeft = 0; ///< In the match that is under way.
        bool mayResume = false;
        bool isAway = false; ///< Its link has dropped, and its place is being kept.

        friend bool operator==(const Member&, const Member&) = default;
    };

    MemberId you = hostId;
    std::vector<Member> members;   ///< The host first.
    std::vector<Person> computers; ///< Each named by the key of its kind.
    std::uint32_t matches = 0;     ///< Begun so far.
    std::optional<MemberId> pausedBy;
    bool isWaiting = false; ///< The match stands still until those who are away have returned.

    friend bool operator==(const Roster&, const Roster&) = default;
};

/// A match has begun, just now or before this member came.
struct Begin {
    struct Seat {
        std::optional<MemberId> member; ///< None for one of the room's computer players.
        std::string name;
        int place = 0; ///< Which of the people in that member's Signup it is.
        Color color = Color::Ink;

        friend bool operator==(const Seat&, const Seat&) = default;
    };

    std::uint32_t match = 0;
    MatchPlan plan;
    std::vector<Seat> seats;

    friend bool operator==(const Begin&, const Begin&) = default;
};

/// Further ticks as they were played, with every seat's presses.
struct Played {
    static constexpr int maxTicks = 600;
    static constexpr int maxEvents = 1000;

    Ticks from = 0;
    int count = 0;
    Script inputs;
    int lead = 0; ///< How many ticks further the fastest player is. The others speed up to match it.

    friend bool operator==(const Played&, const Played&) = default;
};

/// The member's presses beyond the ticks so far are void, and its buttons have been let go. It is sent when a
/// match begins to wait, and to a member who has returned.
struct Rewind {
    std::uint32_t number = 0;
    bool isRunning = false; ///< The others are playing on, so there is no time for a countdown.

    friend bool operator==(const Rewind&, const Rewind&) = default;
};

/// The host's state after the ticks so far.
struct Check {
    std::uint64_t hash = 0;

    friend bool operator==(const Check&, const Check&) = default;
};

struct End {
    bool isBrokenOff = false;   ///< Then nobody has won or lost.
    std::bitset<maxSeats> lost; ///< The seats of a broken-off match whose connection was lost.

    friend bool operator==(const End&, const End&) = default;
};

/// Asks for the next Part of a level that the host has accepted.
struct Fetch {
    std::uint32_t offer = 0;
    std::optional<std::uint32_t> from; ///< None if the host does not want the level.

    friend bool operator==(const Fetch&, const Fetch&) = default;
};

// From a guest.

/// A caller's first message. The host decides by it whether the caller may learn anything about the room.
struct Hello {
    Token token = 0;
    std::string name;

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// In place of a Hello, from a member whose link has dropped. It says how far the member had got.
struct Return {
    Ticket ticket;
    std::uint32_t choice = 0;
    std::uint32_t match = 0;
    std::optional<Ticks> ticks; ///< None if it has heard of that match's end.

    friend bool operator==(const Return&, const Return&) = default;
};

/// Who would like to play that choice from this computer. A caller's first one makes it a member.
struct Signup {
    std::uint32_t choice = 0;
    std::string name;
    std::vector<Player> people;
    /// Set if the sender is ready for the next match. It holds the number of the last match that it knows of.
    std::optional<std::uint32_t> readyAfter;
    PersonKey key = 0; ///< Of the person whom `name` names.

    friend bool operator==(const Signup&, const Signup&) = default;
};

/// The buttons of the sender's seats in one tick. It has pressed nothing in any tick that it left out.
struct Presses {
    static constexpr int maxEvents = 32;
    static constexpr int mostAhead = ticksPerSecond; ///< How far `tick` may be beyond the ticks played.

    std::uint32_t match = 0;
    Ticks tick = 0;
    Input input;
    std::uint32_t rewind = 0; ///< The number of the last Rewind that the sender has heard of.

    friend bool operator==(const Presses&, const Presses&) = default;
};

/// The sender has played that many ticks, so the host may send it more.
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

/// The sender has a level for the room. The level itself is sent only if the host fetches it.
struct Offer {
    std::uint32_t number = 0;
    const GameDefinition* game = nullptr;
    std::string name;
    std::uint32_t bytes = 0;

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// A piece of an offered level's preset file.
struct Part {
    static constexpr std::size_t maxBytes = 4000;

    std::uint32_t offer = 0;
    std::string bytes;

    friend bool operator==(const Part&, const Part&) = default;
};

/// A kind's place in this list gives its number on the wire.
using Message = std::variant<Bye, Ping, Choice, Roster, Begin, Played, Check, End, Signup, Presses, Seen,
                             Request, Hello, Wait, Ticket, Return, Rewind, CupTable, Offer, Fetch, Part>;

} // namespace quarters::party
