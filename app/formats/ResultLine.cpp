#include "app/formats/ResultLine.h"

#include "app/formats/RulesJson.h"

#include <algorithm>

namespace quarters {

namespace {

struct FieldWriter {
    Json operator()(Cell cell) const { return Json::array({cell.x, cell.y}); }
    Json operator()(const Cells& cells) const { return ruleToJson({}, cells); }
    Json operator()(const auto& plain) const { return plain; }
};

} // namespace

std::string resultLine(const Match& match, std::optional<Outcome> outcome)
{
    const Inspection fields = match.inspect();
    Json state = Json::object();
    for (const auto& [name, value] : fields.shown())
        state[name] = std::visit(FieldWriter(), value);

    const auto& scores = match.status().scores;
    return compactJson({
        {"game", match.definition().id},
        {"seed", std::to_string(match.setup().seed)}, // A string: many JSON readers round 64-bit numbers.
        {"ticks", match.ticks()},
        {"outcome", outcomeKey(outcome.value_or(match.status().outcome))},
        {"scores", std::vector(scores.begin(), scores.begin() + std::max(1, match.format().seats))},
        {"hash", toHex(fields.hash())},
        {"state", state},
    });
}

} // namespace quarters
