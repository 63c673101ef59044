// The limits of play that a level plainly reaches. What depends on how somebody plays is left alone.
#include "gamecore/logic/Interpreter.h"
#include "gamecore/logic/Warnings.h"
#include "gamecore/rules/PresetSize.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace quarters::logic {

namespace {

/// What a layer or an action brings.
struct Load {
    std::int64_t things = 0;  ///< Of the designer's kinds.
    std::int64_t lasting = 0; ///< Those of them that stay, unless a player uses them up.
    std::int64_t cells = 0;

    void add(const Load& other)
    {
        things += other.things;
        lasting += other.lasting;
        cells += other.cells;
    }
};

class LimitChecker {
public:
    LimitChecker(const Program& program, const Circumstances& circumstances, const Prospects& prospects)
        : m_program(program)
        , m_circumstances(circumstances)
        , m_prospects(prospects)
        , m_atStart(program.kinds.size())
    {
        for (const Layer& layer : program.layers) {
            Load& load = m_layers.emplace_back();
            for (const Placement& thing : layer.things) {
                load.add(loadOf(thing.kind, 1));
                m_atStart[thing.kind] += layer.isLater ? 0 : 1;
            }
            m_start.add(layer.isLater ? Load() : load);
        }
        for (int index = 0; index < std::ssize(program.sentences); ++index) {
            if (prospects.canFire(index))
                m_live.push_back(&program.sentences[index]);
        }
    }

    Problems run()
    {
        // Things that fill cells replace each other, so they cannot pile up.
        const int boardCells = m_program.boardSize.x * m_program.boardSize.y;
        const bool canPileUp = !thingsAreCells(*m_program.vocabulary) || boardCells > maxThings;
        if (canPileUp && checkLayers() && checkThingsOfSentences())
            checkEndlessSpawning();
        checkFirings();
        checkCells();
        checkBytes();
        return m_warnings;
    }

private:
    Load loadOf(int number, std::int64_t count) const
    {
        const Kind& kind = m_program.kinds[number];
        const std::int64_t things = number < m_program.builtInKinds() ? 0 : count;
        const bool stays
            = kind.lastsMs == 0 && kind.motion != Motion::Drift && !m_prospects.canBeTakenBySentence(number);
        return {things, stays ? things : 0, count * kind.size * kind.size};
    }

    Load loadOf(const Action& action) const
    {
        switch (action.word) {
        case Action::Word::Place:
        case Action::Word::Stage:
            return m_layers[action.subject];
        case Action::Word::Spawn:
            return loadOf(action.subject, action.amount);
        case Action::Word::Remove:
        case Action::Word::Change: {
            const std::int64_t all = action.where == Action::Where::Here ? 1 : m_atStart[action.subject];
            const std::int64_t count = action.amount > 0 ? std::min<std::int64_t>(action.amount, all) : all;
            const bool changes = action.word == Action::Word::Change;
            return {.cells = loadOf(action.subject, count).cells
                        + (changes ? loadOf(action.object, count).cells : 0)};
        }
        default:
            return {};
        }
    }

    /// A thing that is in the way needs a free cell if it appears at random, and the board runs out of those.
    bool runsOutOfRoom(const Action& action) const
    {
        if (action.word != Action::Word::Spawn || action.where != Action::Where::Random)
            return false;
        const Kind& kind = m_program.kinds[action.subject];
        return kind.touch != Touch::None
            && m_program.boardSize.x * m_program.boardSize.y <= maxThings * kind.size * kind.size;
    }

    /// Each check of things gives false once it has warned, since one such warning is enough.
    bool checkLayers()
    {
        if (m_start.things > maxThings) {
            m_warnings.push_back(
                {"layers",
                 phrase("Logic", "The level starts with %1 things, but only the first %2 appear.")
                     .arg(m_start.things)
                     .arg(maxThings)});
            return false;
        }
        for (int number = 0; number < std::ssize(m_layers); ++number) {
            const std::int64_t things = m_start.lasting + m_layers[number].things;
            if (m_program.layers[number].comesWithWave && things > maxThings) {
                m_warnings.push_back({"layers", tooManyThings(things), Cell{0, number}});
                return false;
            }
        }
        return true;
    }

    /// Lets each sentence fire once, from top to bottom.
    bool checkThingsOfSentences()
    {
        std::int64_t standing = m_start.lasting;
        for (const Sentence* sentence : m_live) {
            const bool isAtStart
                = sentence->trigger.word == Trigger::Word::After && sentence->trigger.amount == 0;
            std::int64_t things = isAtStart ? std::max(standing, m_start.things) : standing;
            for (const Action& action : sentence->actions) {
                const Load load = runsOutOfRoom(action) ? Load() : loadOf(action);
                const bool clears = action.word == Action::Word::Stage || action.word == Action::Word::Remove;
                things = (clears ? standing : things) + load.things;
                standing += load.lasting;
                if (things > maxThings) {
                    m_warnings.push_back(warningOn(*sentence, tooManyThings(things)));
                    return false;
                }
            }
        }
        return true;
    }

    static Text tooManyThings(std::int64_t things)
    {
        return phrase("Logic", "With this the level can come to %1 things, but only the first %2 appear.")
            .arg(things)
            .arg(maxThings);
    }

    /// How long a game can last, in milliseconds.
    std::int64_t longestGame() const
    {
        constexpr std::int64_t year = std::int64_t{365} * 24 * 3600;
        std::int64_t longest
            = 1000 * (m_circumstances.timeLimitSeconds > 0 ? m_circumstances.timeLimitSeconds : year);
        const auto ends = [](const Action& action) {
            return action.word == Action::Word::Win || action.word == Action::Word::Lose;
        };
        for (const Sentence* sentence : m_live) {
            if (sentence->trigger.word == Trigger::Word::After && sentence->conditions.empty()
                && std::ranges::any_of(sentence->actions, ends))
                longest = std::min<std::int64_t>(longest, sentence->trigger.amount);
        }
        return longest;
    }

    /// How many of the things that an action brings in each period can be there at once.
    std::int64_t pileOf(const Action& action, int periodMs, std::int64_t longest) const
    {
        // Players keep up with what they can collect or destroy, unless it comes in a flood.
        constexpr std::int64_t floodMs = std::int64_t{5} * 60 * 1000;
        const int period = std::max(periodMs, 1000 / m_circumstances.clock.stepsPerSecond());
        if (action.word == Action::Word::Place)
            return m_layers[action.subject].lasting * (longest / period);
        if (action.word != Action::Word::Spawn || runsOutOfRoom(action)
            || m_prospects.canBeTakenBySentence(action.subject))
            return 0;
        const Kind& kind = m_program.kinds[action.subject];
        if (kind.motion == Motion::Drift)
            return 0;
        if (kind.lastsMs > 0)
            longest = std::min<std::int64_t>(longest, kind.lastsMs);
        if (m_prospects.canBeUsedUp(action.subject))
            longest = std::min(longest, floodMs);
        return loadOf(action).things * (longest / period);
    }

    void checkEndlessSpawning()
    {
        const std::int64_t longest = longestGame();
        std::int64_t things = m_start.lasting;
        for (const Sentence* sentence : m_live) {
            if (sentence->trigger.word != Trigger::Word::Every || sentence->isOnce
                || !sentence->conditions.empty())
                continue;
            for (const Action& action : sentence->actions)
                things += pileOf(action, sentence->trigger.amount, longest);
            if (things > maxThings) {
                m_warnings.push_back(
                    warningOn(*sentence,
                              phrase("Logic", "This keeps making things. Once there are %1, no more appear.")
                                  .arg(maxThings)));
                return;
            }
        }
    }

    /// A counter that leaps, or a pile of things on one cell, fires a trigger many times at once.
    void checkFirings()
    {
        std::vector<std::int64_t> leaps(m_program.counters.size());
        std::vector<std::int64_t> piles(m_program.kinds.size());
        for (int kind = 0; kind < std::ssize(m_program.kinds); ++kind) {
            if (m_prospects.canBeUsedUp(kind))
                leaps[scoreCounter]
                    = std::max<std::int64_t>(leaps[scoreCounter], m_program.kinds[kind].points);
        }
        for (const Sentence* sentence : m_live) {
            for (const Action& action : sentence->actions) {
                const bool isCounted
                    = action.subject == scoreCounter || action.subject >= m_program.builtInCounters();
                if (action.word == Action::Word::Add && isCounted)
                    leaps[action.subject] = std::max<std::int64_t>(leaps[action.subject], action.amount);
                else if (action.word == Action::Word::Spawn && action.where == Action::Where::Here
                         && !thingsAreCells(*m_program.vocabulary))
                    piles[action.subject] = std::max(piles[action.subject], loadOf(action).things);
            }
        }
        checkEachTrigger(
            Interpreter::maxFirings,
            phrase("Logic", "Sentences can fire %1 times at once here, but only the first %2 count."),
            [&](const Sentence& sentence) -> std::int64_t {
                const Trigger& trigger = sentence.trigger;
                if (trigger.word == Trigger::Word::Rises)
                    return leaps[trigger.subject] / trigger.amount;
                return trigger.word == Trigger::Word::Touched ? piles[trigger.subject] : 0;
            });
    }

    void checkCells()
    {
        const Text tooMany = phrase("Logic", "This can change %1 cells at once, but only the first %2 do.");
        if (m_start.cells > ThingActions::maxCellsChanged) {
            m_warnings.push_back(
                {"layers",
                 phrase("Logic", "The layers fill %1 cells at the start, but only the first %2 appear.")
                     .arg(m_start.cells)
                     .arg(ThingActions::maxCellsChanged)});
        }
        checkEachTrigger(ThingActions::maxCellsChanged, tooMany, [this](const Sentence& sentence) {
            Load load;
            for (const Action& action : sentence.actions)
                load.add(loadOf(action));
            return load.cells;
        });
    }

    /// Adds up the cost of the sentences that fire together, and warns of the first that passes the limit.
    void checkEachTrigger(int limit, const Text& message, const auto& costOf)
    {
        std::map<std::tuple<Trigger::Word, int, int>, std::int64_t> sums;
        for (const Sentence* sentence : m_live) {
            const Trigger& trigger = sentence->trigger;
            std::int64_t cost = costOf(*sentence);
            // Sentences with conditions may be meant to take turns.
            if (trigger.word != Trigger::Word::Becomes && sentence->conditions.empty()) {
                std::int64_t& sum = sums[{trigger.word, trigger.subject,
                                          trigger.word == Trigger::Word::Rises ? 0 : trigger.amount}];
                sum += cost;
                cost = sum;
            }
            if (cost > limit) {
                m_warnings.push_back(warningOn(*sentence, message.arg(cost).arg(limit)));
                return;
            }
        }
    }

    /// A file holds each row of a layer up to its last thing. The other figures are rough, so the warning
    /// comes a little early.
    void checkBytes()
    {
        constexpr int bytesRoundRow = 4;
        constexpr int bytesInClause = 32;
        std::int64_t bytes = m_program.boardSize.x * m_program.boardSize.y;
        for (const Layer& layer : m_program.layers) {
            bytes += layer.things.empty() ? 0 : bytesRoundRow * m_program.boardSize.y;
            for (Cell last{-1, -1}; const Placement& thing : layer.things) {
                bytes += thing.cell.x - (thing.cell.y == last.y ? last.x : -1);
                last = thing.cell;
            }
        }
        for (const Sentence& sentence : m_program.sentences)
            bytes += bytesInClause * (1 + std::ssize(sentence.conditions) + std::ssize(sentence.actions));
        for (const std::string& saying : m_program.sayings)
            bytes += std::ssize(saying);
        if (constexpr auto limit = static_cast<std::int64_t>(maxPresetBytes); bytes > limit * 9 / 10) {
            m_warnings.push_back({"layers",
                                  phrase("Logic",
                                         "The level takes about %1 kB, and cannot be saved beyond %2 kB. Use "
                                         "fewer or smaller layers.")
                                      .arg(bytes / 1024)
                                      .arg(limit / 1024)});
        }
    }

    const Program& m_program;
    const Circumstances& m_circumstances;
    const Prospects& m_prospects;
    std::vector<Load> m_layers;
    Load m_start;
    std::vector<std::int64_t> m_atStart; ///< For each kind.
    std::vector<const Sentence*> m_live; ///< Those that can fire.
    Problems m_warnings;
};

} // namespace

Problems warningsOnLimits(const Program& program, const Circumstances& circumstances,
                          const Prospects& prospects)
{
    return LimitChecker(program, circumstances, prospects).run();
}

} // namespace quarters::logic
