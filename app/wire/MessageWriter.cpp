#include "app/formats/RulesJson.h"
#include "app/wire/LanBytes.h"
#include "app/wire/LanMessages.h"

#include <algorithm>

namespace quarters::lan {
namespace {

struct MessageWriter {
    ByteWriter& out;

    void list(const auto& items) const
    {
        out.number(items.size(), 1);
        std::ranges::for_each(items, *this);
    }
    /// The number is written one higher, so that 0 can stand for none.
    void optional(auto number, int size) const { out.number(number ? *number + std::uint64_t{1} : 0, size); }

    void game(const GameDefinition& definition) const
    {
        out.shortText(definition.id).number(definition.revision, 2);
    }
    void values(const Schema& schema, const RuleValues& rules) const
    {
        out.longText(compactJson(rulesToJson(schema, rules)));
    }

    void operator()(const party::Player& player) const
    {
        game(*player.game);
        out.shortText(player.name).shortText(player.kind);
        values(player.game->options, player.options);
        out.number(player.key, 4);
    }
    void operator()(const ButtonEvent& event) const
    {
        out.number(event.seat, 1)
            .number((event.pressed ? pressedFlag : 0U)
                        | (event.button == leaveButton ? leaveCode : event.button),
                    1);
    }
    void operator()(const party::Roster::Person& person) const
    {
        out.shortText(person.name).number(person.tally.matches, 4).number(person.tally.wins, 4);
        optional(person.seat, 1);
        out.number(person.number, 4)
            .number(static_cast<int>(person.color), 1)
            .number(person.team, 1)
            .flag(person.isBenched);
    }
    void operator()(const std::string& text) const { out.shortText(text); }
    void operator()(const std::optional<int>& points) const { optional(points, 1); }
    void operator()(const party::CupTable::Row& row) const
    {
        out.number(row.place, 1);
        list(row.names);
        out.number(row.team, 1).number(static_cast<int>(row.color), 1);
        list(row.points);
        out.flag(row.isOut);
    }
    void operator()(const party::Roster::Member& member) const
    {
        out.number(member.id, 4).shortText(member.name);
        list(member.people);
        out.flag(member.isReady).number(std::min(member.roundTripMs, mostMs), 2);
        out.number(member.pausesLeft, 1).flag(member.mayResume).flag(member.isAway);
    }

    void operator()(const Bye& bye) const { out.number(static_cast<int>(bye.reason), 1); }
    void operator()(const party::Ping& ping) const { out.number(ping.stamp, 4).flag(ping.isEcho); }
    void operator()(const party::Choice& choice) const
    {
        out.number(choice.number, 4);
        game(*choice.game);
        out.shortText(choice.presetName);
        for (const auto& [key, text] : briefingFields)
            out.longText(choice.briefing.*text);
        values(choice.game->rules, choice.rules);
    }
    void operator()(const party::Roster& roster) const
    {
        out.number(roster.you, 4);
        list(roster.members);
        list(roster.computers);
        out.number(roster.matches, 4);
        optional(roster.pausedBy, 4);
        out.flag(roster.isWaiting);
    }
    void operator()(const party::Begin& begin) const
    {
        const auto& [setup, lineup, presetName, origin, briefing] = begin.plan;
        (*this)(party::Choice{begin.match, setup.game, presetName, briefing, setup.rules});
        out.number(setup.seed, 8).flag(hasChosenSeed(origin));
        for (std::size_t seat = 0; seat < begin.seats.size(); ++seat) {
            optional(begin.seats[seat].member, 4);
            (*this)(party::Player{setup.game, begin.seats[seat].name, lineup[seat], setup.options[seat]});
            out.number(begin.seats[seat].place, 1).number(static_cast<int>(begin.seats[seat].color), 1);
        }
    }
    void operator()(const party::Played& played) const
    {
        out.number(played.from, 4)
            .number(played.count, 2)
            .number(played.lead, 1)
            .number(played.inputs.size(), 2);
        for (const auto& [tick, event] : played.inputs) {
            out.number(tick - played.from, 2);
            (*this)(event);
        }
    }
    void operator()(const party::Check& check) const { out.number(check.hash, 8); }
    void operator()(const party::End& end) const { out.flag(end.isBrokenOff).number(end.lost.to_ulong(), 1); }
    void operator()(const party::Signup& signup) const
    {
        out.number(signup.choice, 4).shortText(signup.name);
        list(signup.people);
        optional(signup.readyAfter, 4);
        out.number(signup.key, 4);
    }
    void operator()(const party::Presses& presses) const
    {
        out.number(presses.match, 4).number(presses.tick, 4);
        list(presses.input);
        out.number(presses.rewind, 4);
    }
    void operator()(const party::Seen& seen) const { out.number(seen.match, 4).number(seen.ticks, 4); }
    void operator()(const party::Request& request) const
    {
        out.number(request.match, 4).number(static_cast<int>(request.kind), 1);
    }
    void operator()(const party::Hello& hello) const { out.number(hello.token, 8).shortText(hello.name); }
    void operator()(const party::Wait& /*wait*/) const {}
    void operator()(const party::Ticket& ticket) const { out.number(ticket.secret, 8); }
    void operator()(const party::Return& from) const
    {
        out.number(from.ticket.secret, 8).number(from.choice, 4).number(from.match, 4);
        optional(from.ticks, 4);
    }
    void operator()(const party::Rewind& rewind) const
    {
        out.number(rewind.number, 4).flag(rewind.isRunning);
    }
    void operator()(const party::CupTable& table) const
    {
        out.shortText(table.name);
        list(table.levels);
        out.number(table.round, 1).flag(table.isKnockOut).flag(table.isOver);
        list(table.rows);
    }
    void operator()(const party::Offer& offer) const
    {
        out.number(offer.number, 4);
        game(*offer.game);
        out.shortText(offer.name).number(offer.bytes, 4);
    }
    void operator()(const party::Fetch& fetch) const
    {
        out.number(fetch.offer, 4);
        optional(fetch.from, 4);
    }
    void operator()(const party::Part& part) const { out.number(part.offer, 4).longText(part.bytes); }
};

} // namespace

std::string writeMessage(const party::Message& message)
{
    ByteWriter out;
    out.number(message.index(), 1);
    std::visit(MessageWriter{out}, message);
    return out.bytes();
}

} // namespace quarters::lan
