// A cup: a list of levels, and all that has been played of it. Its table and its next heat follow from that.
#pragma once

#include "gamecore/match/Replay.h"
#include "gamecore/party/Entrant.h"
#include "gamecore/rules/Preset.h"

namespace quarters::party {

struct Cup {
    static constexpr int maxRounds = 50;
    static constexpr int maxEntrants = 200;

    enum class Form : std::uint8_t {
        Heats,    ///< Everyone plays each level once.
        KnockOut, ///< The worse half of each heat is out. The levels repeat until one side is left.
    };

    struct Level {
        const GameDefinition* game = nullptr;
        Preset preset;

        static Level of(const MatchPlan& plan)
        {
            const GameDefinition& game = *plan.setup.game;
            return {&game,
                    {.game = game.id,
                     .name = plan.presetName,
                     .rules = plan.setup.rules,
                     .briefing = plan.briefing}};
        }
        /// With no players and no seed yet.
        MatchPlan plan() const
        {
            return {Setup::of(*game, preset.rules, 0), {}, preset.name, {}, preset.briefing};
        }

        friend bool operator==(const Level&, const Level&) = default;
    };

    /// One seat of one heat. Only an entrant's first in a round earns points; in any other they stand in.
    struct Play {
        static constexpr int missed = -1; ///< As the heat, for somebody whom the round went on without.

        int entrant = 0;
        int heat = 0; ///< Plays are compared within one. On a level for one player, all are of the same.
        int team = noTeam;
        std::array<std::int64_t, 2> mark{}; ///< The higher the better.

        friend bool operator==(const Play&, const Play&) = default;
    };
    using Round = std::vector<Play>;

    std::string name;
    Form form = Form::Heats;
    std::vector<Level> levels; ///< At least one.
    std::vector<Entrant> entrants;
    std::vector<Round> rounds{1}; ///< The last is the one that is being played, unless the cup is over.
    bool isOver = false;

    const Level& levelOfRound(std::size_t round) const { return levels.at(round % levels.size()); }
    const Level& level() const { return levelOfRound(rounds.size() - 1); }
    /// The entrant's place in `entrants`, if they have one.
    std::optional<int> placeOf(const PersonId& id) const;

    friend bool operator==(const Cup&, const Cup&) = default;
};

inline std::optional<int> Cup::placeOf(const PersonId& id) const
{
    const auto found = std::ranges::find(entrants, id, &Entrant::id);
    return found != entrants.end() ? std::optional(static_cast<int>(found - entrants.begin())) : std::nullopt;
}

} // namespace quarters::party
