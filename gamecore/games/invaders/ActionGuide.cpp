#include "gamecore/games/invaders/ActionGuide.h"

#include "gamecore/flyers/FieldScout.h"
#include "gamecore/games/invaders/Aiming.h"
#include "gamecore/games/invaders/Invaders.h"
#include "gamecore/games/invaders/Vocabulary.h"

#include <cstdlib>

namespace quarters::invaders {

namespace {

class InvadersActionGuide final : public ActionGuide {
public:
    explicit InvadersActionGuide(const Rules& rules)
        : m_aims(flyers::aimsOfShooter(flyers::WaveGoal::of(rules), rules.sides()))
    {
    }

    Aims ownAims() const override { return m_aims; }

    bool addMoves(const Game& game, const Aims& /*aims*/, int breadth, Random& random,
                  std::vector<ActionMove>& moves) override
    {
        constexpr int whole = flyers::ticksPerChoice;
        moves.push_back({{}, whole, true});
        if (flyers::findOfSeat<Cannon>(GameWrapper<Invaders>::unwrap(game).mix(), 0) == nullptr)
            return true;
        moves.push_back({{}, whole});
        moves.push_back({{Press::of(Key::Fire, random.below(whole))}, whole, true});
        for (const Key way : {Key::Left, Key::Right}) {
            const int ticks = random.between(1, whole / 2);
            moves.push_back({{Press::of(way, 0, ticks)}, whole, true});
            moves.push_back({{Press::of(way, 0, ticks), Press::of(Key::Fire, ticks)}, whole, true});
            moves.push_back({{Press::of(way, 0, whole)}, whole});
            moves.push_back({{Press::of(way, 0, whole), Press::of(Key::Fire, random.below(whole))}, whole});
        }
        flyers::keepSomeMoves(moves, breadth, random);
        return false;
    }

    void look(const Game& game, const Aims& aims, Sight& sight) override
    {
        const Invaders& now = GameWrapper<Invaders>::unwrap(game);
        const Mix& mix = now.mix();
        const Status status = game.status();
        flyers::lookAtField(now.logic(), aims, sight);
        const auto invaders = static_cast<int>(mix.all<Invader>().size());
        sight.builtInCounts = {invaders, static_cast<int>(mix.all<Shield>().size()),
                               static_cast<int>(mix.all<Saucer>().size())};
        sight.score = status.scores[0];
        sight.workLeft += flyers::wantsFoesGone(aims) ? invaders * Sight::step : 0;
        sight.situation = Hash().add(status.level).add(invaders).value();

        Hash detail = Hash().add(sight.score);
        for (const Shot& shot : mix.all<Shot>())
            detail.add(shot.body().x).add(shot.body().y);
        if (const auto* cannon = flyers::findOfSeat<Cannon>(mix, 0)) {
            sight.place = cannon->body().x / screen::cellSize;
            detail.add(cannon->body().x);
        }
        sight.detail = detail.value();
    }

    int prospectsOf(const Game& game, const Aims& aims, const Sight& sight) override
    {
        constexpr int ticksToDodge = 12;
        const Invaders& now = GameWrapper<Invaders>::unwrap(game);
        const Mix& mix = now.mix();
        const auto* cannon = flyers::findOfSeat<Cannon>(mix, 0);
        if (cannon == nullptr)
            return -Sight::step;
        const int here = cannon->body().center().x;
        int prospects = isSafeToGo(mix, *cannon, here, ticksToDodge, {}) ? 0 : -Sight::step;

        // Whatever the aims, an invader that is left will land in the end.
        prospects -= static_cast<int>(mix.all<Invader>().size()) * Sight::step / 10;
        findFrontLine(mix, m_front);
        for (const Invader* invader : m_front) {
            prospects
                += flyers::wantsFoesGone(aims) && isAboutToBeHit(*invader, mix) ? 4 * Sight::step / 5 : 0;
            prospects -= std::max(0, invader->body().y - screen::shieldRow + 4 * screen::cellSize)
                * Sight::step / 100;
        }
        std::optional<int> distance;
        for (const SeenThing& thing : sight.things) {
            const int apart = std::abs(thing.cell.x - here / screen::cellSize);
            if (thing.isWanted && apart < distance.value_or(apart + 1))
                distance = apart;
        }
        return prospects - costOfDistance(distance);
    }

    std::size_t bytesOf(const Game& game) const override
    {
        constexpr std::size_t lesserFlyers = 8192;
        const Invaders& now = GameWrapper<Invaders>::unwrap(game);
        const std::size_t field = sizeof(Mix) + sizeof(flyers::FieldLogic) + lesserFlyers
            + flyers::bytesOfThings(now.logic()) + 2 * sizeof(Invader) * now.mix().all<Invader>().size()
            + 2 * sizeof(Shield) * now.mix().all<Shield>().size();
        return sizeof(Invaders) + field * now.mix().rules().sides();
    }

private:
    static bool isAboutToBeHit(const Invader& invader, const Mix& mix)
    {
        return std::ranges::any_of(mix.all<Shot>(), [&](const Shot& shot) {
            const int below = shot.body().y - invader.body().y - invader.body().height;
            if (below < 0)
                return false;
            const Rect body = foresee(invader, mix, below / Shot::speed + 1);
            return shot.body().x >= body.x && shot.body().x < body.x + body.width;
        });
    }

    Aims m_aims;
    std::vector<const Invader*> m_front;
};

} // namespace

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup)
{
    return std::make_unique<InvadersActionGuide>(RuleList<Rules>::described().read(setup.rules));
}

} // namespace quarters::invaders
