// All that a flyer can reach beyond itself: the rules, the dice, the buttons, the tick's sounds and
// sparks, and a way into the mix for new flyers. It cannot look other flyers up; it has to meet them.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/flyers/Controls.h"
#include "gamecore/flyers/Deed.h"
#include "gamecore/game/Events.h"
#include "gamecore/logic/LiveRules.h"

#include <tuple>
#include <utility>
#include <vector>

namespace quarters::flyers {

template <typename Rules, typename... Kinds>
class Mix;

/// The kinds need only be declared, so a flyer's source includes just the flyers that it deals with.
template <typename Rules, typename... Kinds>
class Stage {
public:
    using Mix = flyers::Mix<Rules, Kinds...>;

    Stage(const logic::LiveRules<Rules>& theRules, Random& theRandom, const Controls& theControls,
          Events& theEvents, std::vector<Deed>& deeds, std::vector<Kinds>*... arrivals)
        : rules(theRules.common())
        , random(theRandom)
        , controls(theControls)
        , events(theEvents)
        , m_liveRules(theRules)
        , m_deeds(deeds)
        , m_arrivals(arrivals...)
    {
    }

    /// It joins the mix when this phase ends.
    template <typename Kind>
    void add(Kind flyer)
    {
        std::get<std::vector<Kind>*>(m_arrivals)->push_back(std::move(flyer));
        m_hasArrivals = true;
    }

    void note(const Deed& deed) { m_deeds.push_back(deed); }
    /// With what a level's logic has changed for that player.
    const Rules& rulesOf(int seat) const { return m_liveRules.of(seat); }

    const Rules& rules;
    Random& random;
    const Controls& controls;
    Events& events;
    bool isGuess = false; ///< The tick may be taken back, so no life is lost in it.

private:
    friend Mix;

    const logic::LiveRules<Rules>& m_liveRules;
    std::vector<Deed>& m_deeds;
    std::tuple<std::vector<Kinds>*...> m_arrivals;
    bool m_hasArrivals = false;
};

} // namespace quarters::flyers
