#include "gamecore/solver/Findings.h"

#include "gamecore/solver/Solver.h"
#include "gamecore/solver/action/Judge.h"
#include "gamecore/solver/findings/HeldKeys.h"
#include "gamecore/solver/findings/Hurdles.h"

#include <algorithm>
#include <array>

namespace quarters::solver {

namespace {

MatchPlan playedBySolver(MatchPlan plan)
{
    plan.setup.revision = plan.setup.game->revision;
    plan.lineup.front() = solverKey;
    return plan;
}

Text textOfHolding(const KeysHeld& keys, const GameDefinition& game)
{
    const std::array texts{phrase("Solver", "It can be won by holding %1."),
                           phrase("Solver", "It can be won by holding %1 and %2."),
                           phrase("Solver", "It can be won by holding %1, %2 and %3.")};
    Text text = texts.at(keys.size() - 1);
    for (const int key : keys)
        text = text.arg(game.buttons[key].label);
    return text;
}

class ShortcutFinder {
public:
    ShortcutFinder(const MatchPlan& plan, const Settings& settings,
                   const std::function<void(const Finding&)>& onFound)
        : m_plan(playedBySolver(plan))
        , m_settings(settings)
        , m_onFound(onFound)
        , m_start(m_plan.setup)
        , m_guide(actionGuideFor(m_plan.setup))
        , m_way(programOf(m_start, *m_guide), m_guide->ownAims())
        , m_hurdles(hurdlesOn(m_way))
    {
    }

    void tryHeldKeys();
    void tryWithoutHurdles();
    const std::vector<Finding>& findings() const { return m_findings; }

private:
    Answer search(int banned, std::int64_t positions) const;
    void add(Finding finding);
    /// Adds a finding for each hurdle that this win has avoided.
    void examine(const Replay& win);

    MatchPlan m_plan;
    const Settings& m_settings;
    const std::function<void(const Finding&)>& m_onFound;
    Match m_start;
    std::unique_ptr<ActionGuide> m_guide;
    WayToWin m_way;
    std::vector<Hurdle> m_hurdles; ///< Those that no win has avoided yet.
    std::vector<Finding> m_findings;
};

void ShortcutFinder::tryHeldKeys()
{
    constexpr Ticks longestWait = 5 * ticksPerMinute;
    const Ticks until = std::min(m_way.aims().lastsUntil + longestWait, Replay::maxTicks);
    if (const std::optional<Replay> win = winByHolding(m_plan, {}, until, m_settings.shouldStop)) {
        add({Finding::Way::DoingNothing, phrase("Solver", "It can be won by doing nothing."), *win});
        examine(*win);
        return;
    }
    // The options that new players start with can make a held key do more, such as fire again and again.
    MatchPlan plan = m_plan;
    for (const auto& [key, value] : plan.setup.game->recommended.options)
        plan.setup.options.front()[key] = value;
    for (const KeysHeld& keys : keysWorthHolding(plan.setup)) {
        if (const std::optional<Replay> win = winByHolding(plan, keys, until, m_settings.shouldStop)) {
            add({Finding::Way::HoldingKeys, textOfHolding(keys, *plan.setup.game), *win});
            examine(*win);
            return;
        }
    }
}

/// Each hurdle first gets a short search, so that one which cannot be avoided does not hold up the others.
void ShortcutFinder::tryWithoutHurdles()
{
    constexpr std::int64_t positionsInAPuzzle = 400'000;
    constexpr std::int64_t positionsInAction = 10'000;
    constexpr int longerBy = 5;
    // In real time, each thread searches by itself.
    const std::int64_t first
        = m_start.format().isPuzzle ? positionsInAPuzzle : positionsInAction * m_settings.threads.count;
    for (const std::int64_t positions : {first, longerBy * first}) {
        for (const Hurdle& hurdle : std::vector(m_hurdles)) {
            if (m_settings.shouldStop()
                || std::ranges::count(m_hurdles, hurdle.sentence, &Hurdle::sentence) == 0)
                continue;
            const Answer answer = search(hurdle.sentence, positions);
            if (answer.win)
                examine(answer.win->replay);
            if (answer.verdict() != Verdict::Unknown)
                std::erase_if(m_hurdles,
                              [&hurdle](const Hurdle& other) { return other.sentence == hurdle.sentence; });
        }
    }
}

Answer ShortcutFinder::search(int banned, std::int64_t positions) const
{
    Settings settings = m_settings;
    settings.bannedSentence = banned;
    settings.maxPositions = std::min(settings.maxPositions, positions);
    settings.stopsAtFirstWin = true;
    settings.onProgress = Settings().onProgress;
    return solve(m_plan, settings);
}

void ShortcutFinder::add(Finding finding)
{
    m_findings.push_back(std::move(finding));
    m_onFound(m_findings.back());
}

void ShortcutFinder::examine(const Replay& win)
{
    const std::vector<bool> avoided = hurdlesAvoidedIn(win, m_hurdles);
    std::vector<Hurdle> left;
    for (std::size_t index = 0; const Hurdle& hurdle : m_hurdles) {
        if (avoided[index++])
            add({hurdle.isThing ? Finding::Way::WithoutThing : Finding::Way::WithoutSentence,
                 hurdle.textIfAvoided, win, hurdle.sentence});
        else
            left.push_back(hurdle);
    }
    m_hurdles = std::move(left);
}

} // namespace

std::string_view wayKey(Finding::Way way)
{
    constexpr std::array<std::string_view, 4> keys{"nothing", "holding", "withoutThing", "withoutSentence"};
    return keys[static_cast<std::size_t>(way)];
}

std::vector<Finding> findShortcuts(const MatchPlan& plan, const Settings& settings,
                                   const std::function<void(const Finding&)>& onFound)
{
    refuseUnlessItCanBeWon(plan.setup);
    ShortcutFinder finder(plan, settings, onFound);
    finder.tryHeldKeys();
    finder.tryWithoutHurdles();
    return finder.findings();
}

} // namespace quarters::solver
