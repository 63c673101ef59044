#include "app/formats/PresetFormat.h"
#include "app/formats/RulesJson.h"
#include "app/wire/LanBytes.h"
#include "app/wire/LanMessages.h"

#include <algorithm>

namespace quarters::lan {
namespace {

/// It relies on the fields of a braced list being evaluated from left to right.
class MessageReader {
public:
    MessageReader(ByteReader& in, const GameList& games) : m_in(in), m_games(games) {}

    /// The cases follow the order of party::Message.
    party::Message message()
    {
        switch (m_in.number(1)) {
        case 0:
            return Bye{static_cast<Bye::Reason>(upTo(1, static_cast<int>(Bye::Reason::PlaceGone)))};
        case 1:
            return party::Ping{word(), m_in.flag()};
        case 2:
            return choice();
        case 3:
            return party::Roster{word(),
                                 list(party::maxGuests + 1, &MessageReader::member),
                                 list(maxSeats, &MessageReader::person),
                                 word(),
                                 optional<party::MemberId>(4, UINT32_MAX),
                                 m_in.flag()};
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
            return party::Presses{word(), word(), list(party::Presses::maxEvents, &MessageReader::event),
                                  word()};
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
        case 14:
            return party::Ticket{m_in.number(8)};
        case 15:
            return party::Return{{m_in.number(8)}, word(), word(), optional<Ticks>(4, UINT32_MAX)};
        case 16:
            return party::Rewind{word(), m_in.flag()};
        case 17:
            return party::CupTable{text(),
                                   list(party::Cup::maxRounds, &MessageReader::text),
                                   upTo(1, party::Cup::maxRounds - 1),
                                   m_in.flag(),
                                   m_in.flag(),
                                   list(party::Cup::maxEntrants, &MessageReader::row)};
        case 18:
            return party::Offer{word(), &game(), text(),
                                static_cast<std::uint32_t>(m_in.number(4, maxPresetBytes))};
        case 19:
            return party::Fetch{word(), optional<std::uint32_t>(4, UINT32_MAX)};
        case 20:
            return party::Part{word(), std::string(m_in.longText())};
        default:
            throw ConnectionError(Bye::Reason::BadMessage);
        }
    }

private:
    std::uint32_t word() { return static_cast<std::uint32_t>(m_in.number(4)); }
    int upTo(int size, int most) { return static_cast<int>(m_in.number(size, most)); }
    std::string text() { return std::string(m_in.shortText()); }
    Color color() { return static_cast<Color>(upTo(1, colorCount - 1)); }
    std::optional<int> points() { return optional<int>(1, party::CupTable::pointsForAWin + 1); }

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
        found.number = word();
        found.color = color();
        found.team = upTo(1, party::maxTeams);
        found.isBenched = m_in.flag();
        return found;
    }

    party::CupTable::Row row()
    {
        return {upTo(1, party::Cup::maxEntrants),
                list(party::Cup::maxEntrants, &MessageReader::text),
                upTo(1, party::maxTeams),
                color(),
                list(party::Cup::maxRounds, &MessageReader::points),
                m_in.flag()};
    }

    party::Roster::Member member()
    {
        return {word(),      text(),          list(maxSeats, &MessageReader::person),
                m_in.flag(), upTo(2, mostMs), upTo(1, UINT8_MAX),
                m_in.flag(), m_in.flag()};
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
            found.seats.push_back({owner, std::move(sitter.name), upTo(1, maxSeats - 1), color()});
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

party::Message readMessage(std::string_view bytes, const GameList& games)
{
    ByteReader in(bytes);
    party::Message message = MessageReader(in, games).message();
    in.expectEnd();
    return message;
}

} // namespace quarters::lan
