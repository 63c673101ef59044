#include "gamecore/games/asteroids/ActionGuide.h"

#include "gamecore/flyers/FieldScout.h"
#include "gamecore/games/asteroids/Radar.h"
#include "gamecore/games/asteroids/Vocabulary.h"

namespace quarters::asteroids {

namespace {

class AsteroidsActionGuide final : public ActionGuide {
public:
    explicit AsteroidsActionGuide(const Rules& rules)
        : m_aims(flyers::aimsOfShooter(flyers::WaveGoal::of(rules), rules.sides()))
    {
    }

    Aims ownAims() const override { return m_aims; }

    bool addMoves(const Game& game, const Aims& /*aims*/, int breadth, Random& random,
                  std::vector<ActionMove>& moves) override
    {
        constexpr int whole = flyers::ticksPerChoice;
        const Mix& mix = GameWrapper<Asteroids>::unwrap(game).mix();
        moves.push_back({{}, whole, true});
        moves.push_back({{}, whole});
        if (flyers::findOfSeat<Ship>(mix, 0) == nullptr)
            return false;
        const Rules& rules = mix.rulesOf(0);
        moves.push_back({{Press::of(Key::Fire, random.below(whole))}, whole, true});
        for (const Key turn : {Key::Left, Key::Right}) {
            const int ticks = random.between(1, whole / 2);
            moves.push_back({{Press::of(turn, 0, ticks)}, whole, true});
            moves.push_back({{Press::of(turn, 0, ticks), Press::of(Key::Fire, ticks)}, whole, true});
            moves.push_back({{Press::of(turn, 0, random.between(whole / 2, whole))}, whole});
            if (rules.thrust > 0)
                moves.push_back({{Press::of(turn, 0, ticks), Press::of(Key::Thrust, 0, whole)}, whole});
        }
        if (rules.thrust > 0) {
            moves.push_back({{Press::of(Key::Thrust, 0, whole)}, whole});
            moves.push_back({{Press::of(Key::Thrust, 0, whole / 3)}, whole, true});
        }
        if (rules.hyperspace && breadth > 0)
            moves.push_back({{Press::of(Key::Hyperspace)}, whole});
        flyers::keepSomeMoves(moves, breadth, random);
        return false;
    }

    void look(const Game& game, const Aims& aims, Sight& sight) override
    {
        const Asteroids& now = GameWrapper<Asteroids>::unwrap(game);
        const Mix& mix = now.mix();
        const Status status = game.status();
        flyers::lookAtField(now.logic(), aims, sight);
        sight.builtInCounts[rockKind] = static_cast<int>(mix.all<Asteroid>().size());
        sight.builtInCounts[saucerKind] = static_cast<int>(mix.all<Saucer>().size());
        sight.score = status.scores[0];
        int hitsLeft = 0;
        for (const Asteroid& rock : mix.all<Asteroid>())
            hitsLeft += (1 << static_cast<int>(rock.size())) - 1;
        sight.workLeft += flyers::wantsFoesGone(aims) ? hitsLeft * Sight::step : 0;
        sight.situation = Hash().add(status.level).add(hitsLeft).value();

        Hash detail = Hash().add(sight.score);
        for (const Missile& missile : mix.all<Missile>())
            detail.add(missile.body().position.x.raw()).add(missile.body().position.y.raw());
        if (const auto* ship = flyers::findOfSeat<Ship>(mix, 0)) {
            constexpr int sectors = 8;
            const Body& body = ship->body();
            const Cell cell = cellOf(body.position, mix);
            sight.place = Hash().add(cell.x).add(cell.y).add(ship->heading().rounded(sectors)).value();
            detail.add(body.position.x.raw()).add(body.position.y.raw()).add(ship->heading().raw());
        }
        sight.detail = detail.value();
    }

    int prospectsOf(const Game& game, const Aims& aims, const Sight& sight) override
    {
        constexpr int contactsSeen = 24;
        constexpr int horizon = ticksPerSecond;
        const Asteroids& now = GameWrapper<Asteroids>::unwrap(game);
        const auto* ship = flyers::findOfSeat<Ship>(now.mix(), 0);
        if (ship == nullptr)
            return -Sight::step;
        scan(now, *ship, contactsSeen, m_contacts);
        markTargeted(now.mix(), *ship, m_contacts);
        int prospects = 0;
        for (const Contact& contact : m_contacts) {
            const bool isWanted = flyers::wantsFoesGone(aims) || contact.isHarmless
                || (contact.kind == Contact::Kind::Saucer && aims.toClear[saucerKind]);
            if (contact.isTargeted)
                prospects += isWanted ? flyers::worthOfASureShot : 0;
            else if (!ship->isShielded())
                prospects -= (horizon - contact.ticksToImpact(horizon)) * 2 * Sight::step / horizon;
        }
        // Its speed counts too, as the way that it will come before it can react.
        const Body& body = ship->body();
        const Vector ahead = now.mix().rules().field().wrapped(body.position + body.velocity * 8);
        const Cell cell = cellOf(ahead, now.mix());
        const bool isBlocked = now.logic().isActive()
            && now.logic().things.countAt(flyers::Things::Map::Obstacle,
                                          now.logic().things.space().slotOf(cell))
                > 0;
        return prospects
            - costOfDistance(m_scout.distanceFrom(isBlocked ? cellOf(body.position, now.mix()) : cell,
                                                  now.logic(), sight));
    }

    std::size_t bytesOf(const Game& game) const override
    {
        constexpr std::size_t lesserFlyers = 8192;
        const Asteroids& now = GameWrapper<Asteroids>::unwrap(game);
        // A rock may split in four before it is gone.
        return sizeof(Asteroids) + lesserFlyers + flyers::bytesOfThings(now.logic())
            + 4 * sizeof(Asteroid) * now.mix().all<Asteroid>().size();
    }

private:
    static Cell cellOf(Vector position, const Mix& mix)
    {
        return flyers::Box::cellAt(spaceOf(mix.rules().field()).inCells(position));
    }

    Aims m_aims;
    flyers::FieldScout m_scout;
    std::vector<Contact> m_contacts;
};

} // namespace

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup)
{
    return std::make_unique<AsteroidsActionGuide>(RuleList<Rules>::described().read(setup.rules));
}

} // namespace quarters::asteroids
