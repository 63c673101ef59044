#include "app/formats/ResultLine.h"

#include "app/formats/Json.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"

#include <algorithm>

namespace quarters {

namespace {

struct FieldWriter {
    Json operator()(Cell cell) const { return Json::array({cell.x, cell.y}); }
    Json operator()(const Cells& cells) const
    {
        Json pairs = Json::array();
        for (const Cell cell : cells)
            pairs.push_back((*this)(cell));
        return pairs;
    }
    Json operator()(const auto& plain) const { return plain; }
};

Json shownIn(const Inspection& fields)
{
    Json object = Json::object();
    for (const auto& [name, value] : fields.shown())
        object[name] = std::visit(FieldWriter(), value);
    return object;
}

/// From 1, as people count them.
NumberList numbersOfSeats(SeatSet seats)
{
    NumberList numbers;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (seats[seat])
            numbers.push_back(seat + 1);
    }
    return numbers;
}

} // namespace

std::string resultLine(const Match& match, const std::optional<Status>& result)
{
    const Inspection fields = match.inspect();
    Json state = shownIn(fields);
    for (const Inspection& part : fields.parts())
        state[fields.nameOfParts()].push_back(shownIn(part));
    const Status status = result.value_or(match.status());
    const auto bySeat = [&](const auto& all) {
        return std::vector(all.begin(), all.begin() + std::max(1, match.format().seats));
    };
    Json line{
        {"game", match.definition().id},
        {"seed", std::to_string(match.setup().seed)}, // A string: many JSON readers round 64-bit numbers.
        {"ticks", match.ticks()},
        {"outcome", outcomeKey(status.outcome)},
        {"scores", bySeat(status.scores)},
        {"hash", toHex(fields.hash())},
        {"state", state},
        {"ranks", bySeat(ranksOf(status, match.format()))},
    };
    if (match.format().teams.exist()) {
        line["teams"] = teamsIn(match.setup().rules);
        line["winners"] = numbersOfSeats(winnersOf(status, match.format()));
    }
    return compactJson(line);
}

} // namespace quarters
