// How often each sentence can fire, and what can appear and be counted. All bounds start at 0, and are raised
// until they agree with each other.
#include "gamecore/logic/Prospects.h"

#include "gamecore/logic/ThingActions.h"

#include <algorithm>

namespace quarters::logic {

namespace {

/// More than any counter holds.
constexpr std::int64_t countless = std::int64_t{2} * counterLimit;

std::int64_t cappedProduct(std::int64_t times, std::int64_t amount)
{
    return std::min(std::min(times, countless) * std::min(amount, countless), countless);
}

bool isCollected(const Vocabulary& vocabulary, const Kind& kind)
{
    return kind.touch == Touch::Collect && !thingsAreCells(vocabulary);
}

} // namespace

bool canBeTouched(const Vocabulary& vocabulary, int number, const Kind& kind)
{
    if (number < std::ssize(vocabulary.kinds))
        return vocabulary.kinds[number].canBeTouched;
    return kind.touch != Touch::Solid || thingsAreCells(vocabulary);
}

bool canBeDestroyed(const Vocabulary& vocabulary, int number, const Kind& kind)
{
    if (number < std::ssize(vocabulary.kinds))
        return vocabulary.kinds[number].canBeDestroyed;
    return kind.hits > 0 && !vocabulary.ignores("hits");
}

bool thingsAreCells(const Vocabulary& vocabulary)
{
    return vocabulary.ignores("touch");
}

struct Prospects::Totals {
    std::vector<std::int64_t> things;
    std::vector<std::int64_t> placings; ///< For each layer.
    std::vector<std::int64_t> gains;
    std::vector<std::int64_t> losses;
};

Prospects::Prospects(const Program& program, const Circumstances& circumstances)
    : m_program(program)
    , m_circumstances(circumstances)
    , m_firings(program.sentences.size())
    , m_things(program.kinds.size())
    , m_gains(program.counters.size())
    , m_losses(program.counters.size())
    , m_isTaken(program.kinds.size())
{
    for (const Layer& layer : program.layers) {
        std::vector<int>& counts = m_contents.emplace_back(program.kinds.size());
        for (const Placement& thing : layer.things)
            ++counts[thing.kind];
    }
    for (int sentence = 0; sentence < std::ssize(program.sentences); ++sentence)
        m_contradicts.push_back(contradictsItself(sentence));
    findPermanentKinds();
    while (raiseBounds()) {
    }
}

bool Prospects::canBeUsedUp(int kind) const
{
    const Vocabulary& vocabulary = *m_program.vocabulary;
    return isCollected(vocabulary, m_program.kinds[kind])
        || canBeDestroyed(vocabulary, kind, m_program.kinds[kind]);
}

void Prospects::findPermanentKinds()
{
    m_isPermanent.resize(m_program.kinds.size());
    std::vector<std::int64_t> atStart(m_program.kinds.size());
    std::int64_t things = 0;
    std::int64_t cells = 0;
    for (std::size_t layer = 0; layer < m_contents.size(); ++layer) {
        for (std::size_t kind = 0; kind < atStart.size() && !m_program.layers[layer].isLater; ++kind) {
            atStart[kind] += m_contents[layer][kind];
            things += m_contents[layer][kind];
            cells += m_contents[layer][kind] * m_program.kinds[kind].size * m_program.kinds[kind].size;
        }
    }
    // In a crowded level, where the game's own objects count too, a thing may fail to appear.
    if (thingsAreCells(*m_program.vocabulary) || things > maxThings / 2
        || cells > ThingActions::maxCellsChanged)
        return;
    for (int number = m_program.builtInKinds(); number < std::ssize(atStart); ++number) {
        const Kind& kind = m_program.kinds[number];
        // An obstacle that lies on a player's start is not counted until the player has gone.
        m_isPermanent[number] = atStart[number] > 0 && !canBeUsedUp(number) && !kind.isObstacle()
            && kind.motion == Motion::Still && kind.lastsMs == 0;
    }
}

bool Prospects::raiseBounds()
{
    bool hasRisen = false;
    const auto raise = [&hasRisen](Bound& bound, std::int64_t most) {
        // Sentences that feed each other would raise their bounds for ever.
        constexpr int patience = 6;
        if (std::min(most, countless) <= bound.most)
            return;
        ++bound.raises;
        bound.most = bound.raises > patience ? countless : std::min(most, countless);
        hasRisen = true;
    };
    const std::vector<bool> wasTaken = m_isTaken;
    const auto zeros = [](const auto& list) { return std::vector<std::int64_t>(list.size()); };
    Totals totals{zeros(m_things), zeros(m_contents), zeros(m_gains), zeros(m_gains)};
    for (int sentence = 0; sentence < std::ssize(m_firings); ++sentence) {
        raise(m_firings[sentence], firingsOf(sentence));
        if (canFire(sentence))
            addActions(m_program.sentences[sentence], m_firings[sentence].most, totals);
    }
    for (std::size_t number = 0; number < m_contents.size(); ++number) {
        const Layer& layer = m_program.layers[number];
        const std::int64_t times
            = layer.comesWithWave ? countless : totals.placings[number] + (layer.isLater ? 0 : 1);
        for (std::size_t kind = 0; kind < m_things.size(); ++kind)
            totals.things[kind] += cappedProduct(times, m_contents[number][kind]);
    }
    for (int kind = 0; kind < std::ssize(m_things); ++kind) {
        if (kind < m_program.builtInKinds() && kind != m_circumstances.absentKind)
            totals.things[kind] = countless;
        if (const int left = m_program.kinds[kind].leaves; left != noKind && canBeUsedUp(kind))
            totals.things[left] += m_things[kind].most;
    }
    for (std::size_t kind = 0; kind < m_things.size(); ++kind)
        raise(m_things[kind], totals.things[kind]);
    for (std::size_t counter = 0; counter < m_gains.size(); ++counter) {
        raise(m_gains[counter], totals.gains[counter]);
        raise(m_losses[counter], totals.losses[counter]);
    }
    return hasRisen || m_isTaken != wasTaken;
}

void Prospects::addActions(const Sentence& sentence, std::int64_t firings, Totals& totals)
{
    for (const Action& action : sentence.actions) {
        switch (action.word) {
        case Action::Word::Add: {
            const bool isOnceForIt = sentence.isOnce && !m_program.counters[action.subject].isShared;
            (action.amount > 0 ? totals.gains : totals.losses)[action.subject]
                += cappedProduct(isOnceForIt ? 1 : firings, std::abs(action.amount));
            break;
        }
        case Action::Word::Stage:
            m_isTaken.assign(m_isTaken.size(), true);
            [[fallthrough]];
        case Action::Word::Place:
            totals.placings[action.subject] += firings;
            break;
        case Action::Word::Change:
            totals.things[action.object] += cappedProduct(firings, m_things[action.subject].most);
            [[fallthrough]];
        case Action::Word::Remove:
            m_isTaken[action.subject] = true;
            break;
        case Action::Word::Spawn:
            if (action.where != Action::Where::OnKind || m_things[action.object].most > 0)
                totals.things[action.subject] += cappedProduct(firings, action.amount);
            break;
        default:
            break;
        }
    }
}

std::int64_t Prospects::firingsOf(int sentence) const
{
    if (!canFire(sentence) && !whyNever(sentence).isEmpty())
        return 0;
    const Trigger& trigger = m_program.sentences[sentence].trigger;
    const bool usesUpItsThing = trigger.word == Trigger::Word::Destroyed
        || (trigger.word == Trigger::Word::Touched
            && isCollected(*m_program.vocabulary, m_program.kinds[trigger.subject]));
    std::int64_t most = countless;
    if (trigger.word == Trigger::Word::After)
        most = 1;
    else if (usesUpItsThing)
        most = m_things[trigger.subject].most;
    return m_program.sentences[sentence].isOnce ? std::min<std::int64_t>(most, maxSeats) : most;
}

} // namespace quarters::logic
