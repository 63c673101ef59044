// Runs a level's sentences, and keeps what they need: timers, counters, and which rules they have changed.
// It knows no game. It is a plain value, and a game keeps one for each field or round, so whatever copies,
// restarts or takes back the game does the same to its logic.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/game/Frame.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/game/Teams.h"
#include "gamecore/logic/Clock.h"
#include "gamecore/logic/ThingActions.h"

#include <span>

namespace quarters {
class Position;
}

namespace quarters::logic {

struct Relevance;

/// What one step towards a win is worth, such as a key that is collected.
inline constexpr std::int64_t progressStep = 1000;

/// Who plays on the field that the sentences are about.
struct Players {
    int seats = 1;
    bool areCrew = false;  ///< They are on one side, so they share an end and the shared counters.
    int firstSeat = 0;     ///< In the match. It is above 0 where each seat has a field of its own.
    Teams teams;           ///< Among these seats. Each team has the shared counters between them.
    bool isPooled = false; ///< The one seat has team-mates on other fields. See Interpreter::pool().
};

class Interpreter {
public:
    static constexpr int maxFirings = 1000;

    /// With no program it is inactive, and only isActive(), winners() and losers() may be called.
    Interpreter() = default;
    Interpreter(std::shared_ptr<const Program> program, Players players, Clock clock, std::uint64_t seed);

    bool isActive() const { return m_program != nullptr; }
    const Program& program() const { return *m_program; }

    /// Places the layers that are there from the start, and runs the sentences for the first time.
    void start(World& world);
    /// Notes what the game's step has done, for the next run.
    void note(const Fact& fact);
    /// Runs the sentences once, after the game's own tick or a puzzle's move.
    void run(World& world, Events& events);
    /// From now on no sentence ends anything. See Game::beginGuessing().
    void beginGuessing() { m_isGuessing = true; }

    /// After they have run, passes on what the fields of a team have added to their shared counters. What
    /// nobody has caused, such as a timer, happens in every field and counts once.
    static void pool(std::span<Interpreter* const> team);

    /// The seats for which a sentence has ended the game. The game decides what follows from that.
    SeatSet winners() const { return m_winners; }
    SeatSet losers() const { return m_losers; }
    /// One of the designer's counters.
    std::int64_t counter(int seat, int counter) const { return m_counters[slotOf(seat, counter)]; }

    /// Hashes its state.
    void inspect(Inspection& fields) const;
    /// Adds the counters, the timed changes and what the level says.
    void draw(Frame& frame) const;

    // Puzzles.cpp has these, for the solver.
    using NumberOf = std::function<std::int64_t(int)>;
    /// Adds what the sentences can tell of its state and of the game's counters.
    void writePosition(const Relevance& relevance, const NumberOf& builtInCounter, Position& position) const;
    /// How much of what the sentences wait for has come about, in multiples of the progressStep.
    std::int64_t progress(const NumberOf& builtInCounter, const NumberOf& thingCount) const;
    std::size_t allocatedBytes() const;

private:
    struct SentenceState {
        std::uint8_t spent = 0; ///< A bit for each seat whose `once` it has used.
        std::uint8_t held
            = 0; ///< A bit for each seat for which its trigger's condition held in the last run.
    };
    /// One changed rule for one seat. Values are known by their place in the ChangedRule.
    struct RuleState {
        int lasting = 0;
        int timed = 0;
        int stepsLeft = 0; ///< The timed value holds while this is above 0.
        int steps = 0;
        bool isStale = false; ///< The game has yet to be told.
    };
    struct Firing {
        int sentence = 0;
        SeatSet seats;
        const Fact* fact = nullptr;
    };
    /// What has been added to a shared counter, and has yet to be pooled.
    struct Addition {
        const Action* action = nullptr;
        std::int64_t valueBefore = 0;
        bool isInEveryField = false;
    };
    /// What one run works with.
    struct Run {
        World& world;
        Events& events;
        ThingActions things;
        SeatSet inPlay;
        std::vector<Firing> firings;

        void addFiring(const Firing& firing);
        /// A firing for each of those seats, which it has caused.
        void addFiringForEach(int sentence, SeatSet seats);
    };

    // Interpreter.cpp finds out what fires.
    void runSentences(World& world, Events& events, Arrival arrival);
    void findFirings(int sentence, Run& run);
    void findBecomes(int sentence, Run& run);
    void findRises(int sentence, Run& run);
    /// Those of the seats for which it holds.
    SeatSet holding(const Condition& condition, SeatSet seats, Run& run) const;
    std::int64_t valueOf(int counter, int seat, const World& world) const;
    bool isShared(int counter) const;
    bool isEveryones(int counter) const;
    bool isTeams(int counter) const { return m_players.teams.exist() && isShared(counter); }
    /// The first of the seats that have that counter between them.
    int keeperOf(int seat, int counter) const;
    std::size_t slotOf(int seat, int counter) const;

    // Actions.cpp carries it out.
    void fire(const Firing& firing, Run& run);
    void act(const Action& action, SeatSet seats, const Site& here, Run& run);
    void end(SeatSet seats, SeatSet& outcome);
    void add(const Action& action, SeatSet seats, World& world);
    void addToDesignersCounter(int seat, const Action& action);
    void set(const Action& action, SeatSet seats);
    void countDownChanges();
    void tellOfChanges(World& world);

    // In Pooling.cpp. It is called before the action is done.
    void noteForPool(const Action& action, const Trigger& trigger);

    std::shared_ptr<const Program> m_program;
    Players m_players;
    Clock m_clock;
    Random m_random{0};
    std::int64_t m_steps = 0;
    std::vector<SentenceState> m_sentences;
    std::vector<std::int64_t> m_counters;
    std::vector<std::int64_t> m_watched; ///< For each watch and seat, the counter as it was last seen.
    std::vector<RuleState> m_rules;
    std::vector<Fact> m_facts;
    std::vector<Addition> m_additions;
    std::vector<SentenceFired> m_firedAtStart; ///< Kept until a step can tell of them.
    SeatSet m_winners;
    SeatSet m_losers;
    bool m_isGuessing = false;
    int m_saying = 0; ///< This and the next are only for the picture.
    std::int64_t m_saysUntil = 0;
};

/// Adds `things` and `counters` to the result line. A game with a field for each seat gives all their
/// interpreters.
void report(std::span<const Interpreter* const> fields, int seats,
            const std::function<int(int kind)>& countOf, Inspection& line);

} // namespace quarters::logic
