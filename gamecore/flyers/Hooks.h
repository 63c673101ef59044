// Which of the hooks in Flyer.h a kind of flyer has. The mix asks at compile time, so a hook that
// is not there costs nothing.
#pragma once

#include "gamecore/game/Frame.h"

namespace quarters::flyers {

template <typename Kind, typename Stage>
concept Updates = requires(Kind& flyer, Stage& stage) { flyer.update(stage); };

template <typename Kind>
concept BeginsInteractions = requires(Kind& flyer) { flyer.beginInteractions(); };

template <typename Kind, typename Other>
concept MeetsPlainly = requires(Kind& flyer, const Other& other) { flyer.meet(other); };

template <typename Kind, typename Other, typename Stage>
concept MeetsOnStage = requires(Kind& flyer, const Other& other, Stage& stage) { flyer.meet(other, stage); };

template <typename Kind, typename Other, typename Stage>
concept Meets = MeetsPlainly<Kind, Other> || MeetsOnStage<Kind, Other, Stage>;

template <typename Kind, typename Other, typename Stage>
concept IsHitBy = requires(Kind& flyer, const Other& other, Stage& stage) { flyer.hitBy(other, stage); };

template <typename Kind, typename Stage>
concept EndsInteractions = requires(Kind& flyer, Stage& stage) { flyer.endInteractions(stage); };

template <typename Kind, typename Stage>
concept KeepsTime = requires(Kind& flyer, Stage& stage) { flyer.tick(stage); };

template <typename Kind, typename Rules>
concept Draws = requires(const Kind& flyer, Frame& frame, const Rules& rules) { flyer.draw(frame, rules); };

} // namespace quarters::flyers
