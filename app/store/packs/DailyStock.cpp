#include "app/store/packs/DailyStock.h"

#include "app/formats/PackFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"

namespace quarters {

namespace {

PackLevel storedLevel(const GameDefinition& game, int index)
{
    const QString path = QString::fromStdString(":/packs/daily/" + game.id + std::string(packExtension));
    return readOneLevel(readFile(path, maxPackBytes), index, {&game});
}

} // namespace

StockLevel::StockLevel(const GameDefinition& game, int turn)
    : m_stored(storedLevel(game, turn % levelsOfAGame))
    , m_repeats(turn / levelsOfAGame)
{
}

PackLevel StockLevel::unproved() const
{
    const GameDefinition& game = *m_stored.game;
    if (m_repeats == 0)
        return {game, m_stored.preset};
    // A hidden counter changes nothing in play, but gives a level that comes again a table of its own.
    Json preset = presetToJson(m_stored.preset, game, RulesWritten::Changed);
    const Json count{{"add", "repeats"}, {"by", m_repeats}};
    preset["rules"]["counters"].push_back({{"name", "repeats"}, {"hidden", true}});
    preset["rules"]["logic"].push_back({{"when", {{"after", 0}}}, {"do", Json::array({count})}});
    return {game, presetFromJson(preset, {&game})};
}

PackLevel StockLevel::proved() const
{
    if (m_repeats == 0)
        return m_stored;
    PackLevel level = unproved();
    const Replay stored = readReplay(m_stored.proof, {level.game});
    Replay proof{stored.plan};
    proof.plan.setup.rules = level.preset.rules;
    Match match(proof.plan.setup);
    for (Input input; match.ticks() < stored.ticks && !match.isOver(); input.clear()) {
        appendEventsAt(match.ticks(), stored.inputs, input);
        match.step(input);
        proof.record(match);
    }
    level.prove(proof.sealed(match), match);
    return level;
}

} // namespace quarters
