// The one collection of every flyer in a game, and the cycle that it runs them through. It knows
// nothing of any game: the list of kinds and their hooks are the game. See docs/development/mix.md.
#pragma once

#include "gamecore/flyers/Hooks.h"
#include "gamecore/flyers/Stage.h"

#include <span>
#include <string>
#include <type_traits>

namespace quarters::flyers {

/// Kinds take their turns in the order of the list, and the flyers of a kind from oldest to newest.
/// Where a kind has hitBy(), the game supplies `bool touches(body, body, const Rules&)`.
template <typename Rules, typename... Kinds>
class Mix {
public:
    using Stage = flyers::Stage<Rules, Kinds...>;

    Mix(const Rules& rules, std::uint64_t seed) : m_rules(rules), m_random(seed) {}

    /// For coins, which fill the opening mix. A flyer adds others through its Stage.
    template <typename Kind>
    void add(Kind flyer)
    {
        flyersOf<Kind>().push_back(std::move(flyer));
    }

    template <typename Kind>
    const std::vector<Kind>& all() const
    {
        return std::get<std::vector<Kind>>(m_flyers);
    }

    /// The oldest of its kind, or null.
    template <typename Kind>
    const Kind* find() const
    {
        return all<Kind>().empty() ? nullptr : &all<Kind>().front();
    }

    const Rules& rules() const { return m_rules.common(); }
    const Rules& rulesOf(int seat) const { return m_rules.of(seat); }
    /// Those of the last tick.
    std::span<const Deed> deeds() const { return m_deeds; }

    void step(const Controls& controls, Events& events)
    {
        step(controls, events, [](Stage& /*stage*/) {});
    }

    /// A level's things take their turn in `interactFirst`, before the flyers meet each other.
    void step(const Controls& controls, Events& events, auto interactFirst)
    {
        m_deeds.clear();
        Stage stage = stageWith(m_rules, controls, events);
        (update<Kinds>(stage), ...);
        settle(stage);
        (beginInteractions<Kinds>(), ...);
        interactFirst(stage);
        interactAmong<Kinds...>(stage);
        settle(stage);
        (endInteractions<Kinds>(stage), ...);
        settle(stage);
        (tick<Kinds>(stage), ...);
        settle(stage);
    }

    /// A phase of its own between two ticks, in which a level's logic acts on the mix.
    void direct(Events& events, auto action)
    {
        const logic::LiveRules<Rules> before
            = m_rules; // The stage refers to these, even if the action sets one.
        const Controls none;
        Stage stage = stageWith(before, none, events);
        action(stage);
        settle(stage);
    }

    /// For a level's logic, during step() or direct().
    template <typename Kind>
    std::span<Kind> edit()
    {
        m_hasLeavers = true;
        return flyersOf<Kind>();
    }

    template <typename... Dismissed>
    void dismissAll()
    {
        (flyersOf<Dismissed>().clear(), ...);
    }

    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
    {
        m_rules.set(seat, rule, value);
    }

    void beginGuessing() { m_isGuessing = true; }

    /// A silent tick before the first, in which the coin's makers set the scene.
    void open()
    {
        Events unheard;
        step({}, unheard);
    }

    void draw(Frame& frame) const { (drawAll<Kinds>(frame), ...); }

    /// How many there are of each kind, zeros included.
    Inspection::Counts census() const
    {
        return {{std::string(Kinds::kind), static_cast<int>(all<Kinds>().size())}...};
    }

    void inspect(Inspection& fields) const
    {
        fields.hide("random", m_random.state());
        (inspectAll<Kinds>(fields), ...);
    }

private:
    Stage stageWith(const logic::LiveRules<Rules>& rules, const Controls& controls, Events& events)
    {
        Stage stage(rules, m_random, controls, events, m_deeds, &std::get<std::vector<Kinds>>(m_arrivals)...);
        stage.isGuess = m_isGuessing;
        return stage;
    }

    template <typename Kind>
    std::vector<Kind>& flyersOf()
    {
        return std::get<std::vector<Kind>>(m_flyers);
    }

    template <typename Kind>
    void send(auto hook)
    {
        for (Kind& flyer : flyersOf<Kind>()) {
            hook(flyer);
            noteIfLeaving(flyer);
        }
    }

    template <typename Kind>
    void update(Stage& stage)
    {
        if constexpr (Updates<Kind, Stage>)
            send<Kind>([&](Kind& flyer) { flyer.update(stage); });
    }

    template <typename Kind>
    void beginInteractions()
    {
        if constexpr (BeginsInteractions<Kind>)
            send<Kind>([](Kind& flyer) { flyer.beginInteractions(); });
    }

    template <typename Kind>
    void endInteractions(Stage& stage)
    {
        if constexpr (EndsInteractions<Kind, Stage>)
            send<Kind>([&](Kind& flyer) { flyer.endInteractions(stage); });
    }

    template <typename Kind>
    void tick(Stage& stage)
    {
        if constexpr (KeepsTime<Kind, Stage>)
            send<Kind>([&](Kind& flyer) { flyer.tick(stage); });
    }

    /// Every pair of kinds once.
    template <typename First, typename... Later>
    void interactAmong(Stage& stage)
    {
        collide<First, First>(stage);
        introduce<First, First>(stage);
        ((collide<First, Later>(stage), introduce<First, Later>(stage), introduce<Later, First>(stage)), ...);
        if constexpr (sizeof...(Later) > 0)
            interactAmong<Later...>(stage);
    }

    /// Lets every flyer of one kind meet every flyer of another, but never itself.
    template <typename Kind, typename Other>
    void introduce(Stage& stage)
    {
        if constexpr (Meets<Kind, Other, Stage>) {
            if (all<Other>().empty())
                return;
            send<Kind>([&](Kind& flyer) {
                for (const Other& other : all<Other>()) {
                    if (isSame(flyer, other))
                        continue;
                    if constexpr (MeetsPlainly<Kind, Other>)
                        flyer.meet(other);
                    else
                        flyer.meet(other, stage);
                }
            });
        }
    }

    /// One test serves both sides, so they always agree on whether they touched.
    template <typename A, typename B>
    void collide(Stage& stage)
    {
        if constexpr (IsHitBy<A, B, Stage> || IsHitBy<B, A, Stage>) {
            for (B& b : flyersOf<B>()) {
                for (A& a : flyersOf<A>()) {
                    if (isSame(a, b))
                        break; // Within a kind, the remaining pairs come up the other way round.
                    if (touches(a.body(), b.body(), stage.rules) && !a.isLeaving() && !b.isLeaving()) {
                        hit(a, b, stage);
                        hit(b, a, stage);
                    }
                }
            }
        }
    }

    template <typename Kind, typename Other>
    void hit(Kind& flyer, const Other& other, Stage& stage)
    {
        if constexpr (IsHitBy<Kind, Other, Stage>) {
            flyer.hitBy(other, stage);
            noteIfLeaving(flyer);
        }
    }

    template <typename A, typename B>
    static bool isSame(const A& a, const B& b)
    {
        if constexpr (std::is_same_v<A, B>)
            return &a == &b;
        else
            return false;
    }

    void noteIfLeaving(const auto& flyer)
    {
        if (flyer.isLeaving())
            m_hasLeavers = true;
    }

    /// Departures and arrivals wait for the end of a phase, so all of it sees the same flyers.
    void settle(Stage& stage)
    {
        if (m_hasLeavers || stage.m_hasArrivals)
            (settleKind<Kinds>(), ...);
        m_hasLeavers = false;
        stage.m_hasArrivals = false;
    }

    template <typename Kind>
    void settleKind()
    {
        auto& arrivals = std::get<std::vector<Kind>>(m_arrivals);
        std::erase_if(flyersOf<Kind>(), [](const Kind& flyer) { return flyer.isLeaving(); });
        for (Kind& flyer : arrivals)
            add(std::move(flyer));
        arrivals.clear();
    }

    template <typename Kind>
    void drawAll(Frame& frame) const
    {
        if constexpr (Draws<Kind, Rules>) {
            for (const Kind& flyer : all<Kind>()) {
                if constexpr (requires { flyer.seat(); })
                    flyer.draw(frame, rulesOf(flyer.seat()));
                else
                    flyer.draw(frame, rules());
            }
        }
    }

    template <typename Kind>
    void inspectAll(Inspection& fields) const
    {
        // An absent kind leaves no mark, so a game can gain a flyer and still play its old replays.
        if (!all<Kind>().empty())
            fields.hide(Kind::kind, all<Kind>().size());
        for (const Kind& flyer : all<Kind>())
            flyer.inspect(fields);
    }

    logic::LiveRules<Rules> m_rules;
    Random m_random;
    std::tuple<std::vector<Kinds>...> m_flyers;
    std::tuple<std::vector<Kinds>...> m_arrivals;
    std::vector<Deed> m_deeds;
    bool m_hasLeavers = false;
    bool m_isGuessing = false;
};

} // namespace quarters::flyers
