#include "app/formats/ResultLine.h"

#include "app/formats/Json.h"
#include "gamecore/game/Ranks.h"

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
    return compactJson({
        {"game", match.definition().id},
        {"seed", std::to_string(match.setup().seed)}, // A string: many JSON readers round 64-bit numbers.
        {"ticks", match.ticks()},
        {"outcome", outcomeKey(status.outcome)},
        {"scores", bySeat(status.scores)},
        {"hash", toHex(fields.hash())},
        {"state", state},
        {"ranks", bySeat(ranksOf(status, match.format()))},
    });
}

} // namespace quarters
