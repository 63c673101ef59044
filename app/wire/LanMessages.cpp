#include "app/wire/LanMessages.h"

#include "app/formats/RulesJson.h"
#include "app/wire/LanBytes.h"

#include <algorithm>

namespace quarters::lan {
namespace {

constexpr unsigned pressedFlag = 0x80;
constexpr unsigned leaveCode = 0x7f;
constexpr int mostMs = UINT16_MAX;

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
    }
    void operator()(const party::Roster::Member& member) const
    {
        out.number(member.id, 4).shortText(member.name);
        list(member.people);
        out.number(member.isReady ? 1 : 0, 1).number(std::min(member.roundTripMs, mostMs), 2);
        out.number(member.pausesLeft, 1).number(member.mayResume ? 1 : 0, 1);
    }

    void operator()(const Bye& bye) const { out.number(static_cast<int>(bye.reason), 1); }
    void operator()(const party::Ping& ping) const
    {
        out.number(ping.stamp, 4).number(ping.isEcho ? 1 : 0, 1);
    }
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
    }
    void operator()(const party::Begin& begin) const
    {
        const auto& [setup, lineup, presetName, origin, briefing] = begin.plan;
        (*this)(party::Choice{begin.match, setup.game, presetName, briefing, setup.rules});
        out.number(setup.seed, 8).number(hasChosenSeed(origin) ? 1 : 0, 1);
        for (std::size_t seat = 0; seat < begin.seats.size(); ++seat) {
            optional(begin.seats[seat].member, 4);
            (*this)(party::Player{setup.game, begin.seats[seat].name, lineup[seat], setup.options[seat]});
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
    void operator()(const party::End& end) const
    {
        out.number(end.isBrokenOff ? 1 : 0, 1).number(end.lost.to_ulong(), 1);
    }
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
    }
    void operator()(const party::Seen& seen) const { out.number(seen.match, 4).number(seen.ticks, 4); }
    void operator()(const party::Request& request) const
    {
        out.number(request.match, 4).number(static_cast<int>(request.kind), 1);
    }
    void operator()(const party::Hello& hello) const { out.number(hello.token, 8).shortText(hello.name); }
    void operator()(const party::Wait& /*wait*/) const {}
};

/// It relies on the fields of a braced list being evaluated from left to right.
class MessageReader {
public:
    MessageReader(ByteReader& in, const GameList& games) : m_in(in), m_games(games) {}

    /// The cases follow the order of party::Message.
    party::Message message()
    {
        switch (m_in.number(1)) {
        case 0:
            return Bye{static_cast<Bye::Reason>(upTo(1, static_cast<int>(Bye::Reason::NotLetIn)))};
        case 1:
            return party::Ping{word(), m_in.flag()};
        case 2:
            return choice();
        case 3:
            return party::Roster{word(), list(party::maxGuests + 1, &MessageReader::member),
                                 list(maxSeats, &MessageReader::person), word(),
                                 optional<party::MemberId>(4, UINT32_MAX)};
        case 4:
            return begin();
        case 5:
            return played();
        case 6:
            return party::Check{m_in.number(8)};
        case 7:
            return party::End{m_in.flag(), m_in.number(1)};
        case 8:
            return party::Signup{word(), text(), list(maxSeats, &MessageReader::player),
                                 optional<std::uint32_t>(4, UINT32_MAX), word()};
        case 9:
            return party::Presses{word(), word(), list(party::Presses::maxEvents, &MessageReader::event)};
        case 10:
            return party::Seen{word(), word()};
        case 11:
            return party::Request{word(),
                                  static_cast<party::Request::Kind>(
                                      m_in.number(1, static_cast<int>(party::Request::Kind::Resign)))};
        case 12:
            return party::Hello{m_in.number(8), text()};
        case 13:
            return party::Wait{};
        default:
            throw ConnectionError(Bye::Reason::BadMessage);
        }
    }

private:
    std::uint32_t word() { return static_cast<std::uint32_t>(m_in.number(4)); }
    int upTo(int size, int most) { return static_cast<int>(m_in.number(size, most)); }
    std::string text() { return std::string(m_in.shortText()); }

    template <typename Number>
    std::optional<Number> optional(int size, std::uint64_t limit)
    {
        const std::uint64_t number = m_in.number(size, limit);
        return number == 0 ? std::nullopt : std::optional(static_cast<Number>(number - 1));
    }

    template <typename Item>
    std::vector<Item> list(int most, Item (MessageReader::*read)())
    {
        std::vector<Item> items(upTo(1, most));
        std::ranges::generate(items, [&] { return (this->*read)(); });
        return items;
    }

    const GameDefinition& game()
    {
        const auto found = std::ranges::find(m_games, m_in.shortText(), &GameDefinition::id);
        const int revision = upTo(2, UINT16_MAX);
        if (found == m_games.end())
            throw ConnectionError(Bye::Reason::OtherVersion);
        if ((*found)->revision != revision)
            throw ConnectionError(Bye::Reason::OtherVersion,
                                  phrase("Lan",
                                         "The other computer has revision %1 of %2, and this one has "
                                         "revision %3. Install the same version of Quarters on both.")
                                      .arg(revision)
                                      .arg((*found)->title)
                                      .arg((*found)->revision));
        return **found;
    }

    RuleValues values(const Schema& schema)
    {
        const std::string_view json = m_in.longText();
        try {
            return rulesFromJson(schema, parseJson(json));
        } catch (const Refusal& refusal) {
            throw ConnectionError(Bye::Reason::BadMessage,
                                  phrase("Lan", "The other computer sent rules that cannot be played. %1")
                                      .arg(refusal.problems().front().withKey()));
        }
    }

    party::Player player()
    {
        party::Player found{&game(), text(), text(), {}};
        if (!found.kind.empty() && found.game->findPlayer(found.kind) == nullptr)
            throw ConnectionError(Bye::Reason::OtherVersion);
        found.options = values(found.game->options);
        found.key = word();
        return found;
    }

    ButtonEvent event()
    {
        const int seat = upTo(1, maxSeats - 1);
        const std::uint64_t bits = m_in.number(1);
        const std::uint64_t code = bits % pressedFlag;
        return {seat, code == leaveCode ? leaveButton : static_cast<int>(code), bits >= pressedFlag};
    }

    party::Roster::Person person()
    {
        party::Roster::Person found{.name = text(), .tally = {upTo(4, INT32_MAX), upTo(4, INT32_MAX)}};
        found.seat = optional<int>(1, maxSeats);
        return found;
    }

    party::Roster::Member member()
    {
        return {word(),      text(),          list(maxSeats, &MessageReader::person),
                m_in.flag(), upTo(2, mostMs), upTo(1, UINT8_MAX),
                m_in.flag()};
    }

    party::Choice choice()
    {
        party::Choice found{word(), &game(), text(), {}, {}};
        for (const auto& [key, text] : briefingFields)
            found.briefing.*text = m_in.longText();
        found.rules = values(found.game->rules);
        return found;
    }

    party::Begin begin()
    {
        auto [match, chosen, presetName, briefing, rules] = choice();
        party::Begin found{match,
                           {Setup::of(*chosen, std::move(rules), m_in.number(8)),
                            {},
                            std::move(presetName),
                            m_in.flag() ? Origin::LanChosenSeed : Origin::Lan,
                            std::move(briefing)},
                           {}};
        for (int seat = 0, seats = found.plan.setup.format().seats; seat < seats; ++seat) {
            const std::optional<party::MemberId> owner = optional<party::MemberId>(4, UINT32_MAX);
            party::Player sitter = player();
            if (sitter.game != chosen)
                throw ConnectionError(Bye::Reason::BadMessage);
            found.seats.push_back({owner, std::move(sitter.name)});
            found.plan.lineup[seat] = std::move(sitter.kind);
            found.plan.setup.options[seat] = std::move(sitter.options);
        }
        if (found.seats.empty())
            throw ConnectionError(Bye::Reason::BadMessage);
        return found;
    }

    party::Played played()
    {
        party::Played found{.from = word(),
                            .count = upTo(2, party::Played::maxTicks),
                            .lead = upTo(1, party::Presses::mostAhead)};
        found.inputs.resize(upTo(2, party::Played::maxEvents));
        for (TimedEvent& timed : found.inputs)
            timed = {found.from + upTo(2, party::Played::maxTicks), event()};
        if (!std::ranges::is_sorted(found.inputs, {}, &TimedEvent::tick))
            throw ConnectionError(Bye::Reason::BadMessage);
        return found;
    }

    ByteReader& m_in;
    const GameList& m_games;
};

} // namespace

std::string writeMessage(const party::Message& message)
{
    ByteWriter out;
    out.number(message.index(), 1);
    std::visit(MessageWriter{out}, message);
    return out.bytes();
}

party::Message readMessage(std::string_view bytes, const GameList& games)
{
    ByteReader in(bytes);
    party::Message message = MessageReader(in, games).message();
    in.expectEnd();
    return message;
}

} // namespace quarters::lan
