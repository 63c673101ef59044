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
        moves.push_back({{}, whole});
        if (flyers::findOfSeat<Cannon>(GameWrapper<Invaders>::unwrap(game).mix(), 0) == nullptr)
            return false;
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
        for (const Saucer& saucer : mix.all<Saucer>()) {
            const Point meeting = saucer.bodyIn(flightTicksTo(saucer.body())).center();
            sight.things.push_back(
                {saucerKind, {meeting.x / screen::cellSize, meeting.y / screen::cellSize}});
        }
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
            const auto bodyIn = [&](int ticks) { return foresee(*invader, mix, ticks); };
            prospects
                += flyers::wantsFoesGone(aims) && isAboutToBeHit(mix, bodyIn) ? flyers::worthOfASureShot : 0;
            prospects -= std::max(0, invader->body().y - screen::shieldRow + 4 * screen::cellSize)
                * Sight::step / 100;
        }
        for (const Saucer& saucer : mix.all<Saucer>()) {
            const auto bodyIn = [&saucer](int ticks) { return saucer.bodyIn(ticks); };
            prospects
                += aims.toClear[saucerKind] && isAboutToBeHit(mix, bodyIn) ? flyers::worthOfASureShot : 0;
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
    /// `bodyIn` says where the target will be in that many ticks.
    static bool isAboutToBeHit(const Mix& mix, const auto& bodyIn)
    {
        return std::ranges::any_of(mix.all<Shot>(), [&, now = bodyIn(0)](const Shot& shot) {
            const int below = shot.body().y - now.y - now.height;
            if (below < 0)
                return false;
            const Rect body = bodyIn(below / Shot::speed + 1);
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
