// What can ever happen in a level, worked out without playing it. It errs only towards "it can": whatever it
// rules out happens in no game.
#pragma once

#include "gamecore/logic/Clock.h"
#include "gamecore/logic/Program.h"

namespace quarters::logic {

/// What a game's other rules mean for its logic.
struct Circumstances {
    Clock clock;
    int timeLimitSeconds = 0; ///< After this the game is sure to be over. With 0 there is no limit.
    /// A built-in kind that the game itself will not bring.
    std::optional<int> absentKind;
};

/// Whether the triggers `touched` and `destroyed` can fire for a thing of that kind.
bool canBeTouched(const Vocabulary& vocabulary, int number, const Kind& kind);
bool canBeDestroyed(const Vocabulary& vocabulary, int number, const Kind& kind);
/// In such a game each thing fills a cell, and replaces the one that was there.
bool thingsAreCells(const Vocabulary& vocabulary);

class Prospects {
public:
    /// The program has no problems, and outlives this.
    Prospects(const Program& program, const Circumstances& circumstances);

    /// The reason why the sentence at that place in the program never fires. It is empty if it may.
    Text whyNever(int sentence) const;
    bool canFire(int sentence) const { return m_firings[sentence].most > 0; }
    /// Whether a sentence may remove or change things of that kind, or clear the stage.
    bool canBeTakenBySentence(int kind) const { return m_isTaken[kind]; }
    /// Whether a player can collect or destroy it.
    bool canBeUsedUp(int kind) const;

private:
    /// An upper bound, which only ever rises.
    struct Bound {
        std::int64_t most = 0;
        int raises = 0;
    };
    /// How much the sentences do in a whole game, at most.
    struct Totals;

    /// Works out each bound from the others. True if any has risen.
    bool raiseBounds();
    void addActions(const Sentence& sentence, std::int64_t firings, Totals& totals);
    std::int64_t firingsOf(int sentence) const;
    void findPermanentKinds();

    Text whyNever(const Trigger& trigger) const;
    Text whyNever(const Condition& condition) const;
    Text whyNeverThere(int kind) const;
    Text whyOutOfReach(int counter, std::int64_t atLeast) const;
    bool contradictsItself(int sentence) const;
    /// Whether an earlier sentence may change, within a run, what the trigger of this one has seen.
    bool mayChangeBefore(int sentence, const Condition& condition) const;

    const Program& m_program;
    Circumstances m_circumstances;
    std::vector<Bound> m_firings; ///< For each sentence.
    std::vector<Bound> m_things;  ///< For each kind, how many ever appear.
    std::vector<Bound> m_gains;   ///< For each counter, the sum of all that is added for one seat.
    std::vector<Bound> m_losses;
    std::vector<bool> m_isTaken;
    std::vector<bool> m_isPermanent; ///< It is there from the start, and only a sentence can take it away.
    std::vector<bool> m_contradicts;
    /// For each layer, how many things of each kind it holds.
    std::vector<std::vector<int>> m_contents;
};

} // namespace quarters::logic
