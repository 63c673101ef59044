// What lies behind the field in each scenery.
#pragma once

#include "app/ui/render/Landscape.h"

namespace quarters::backdrops {

void meadow(Landscape& view);
void garden(Landscape& view);
void desert(Landscape& view);
void sea(Landscape& view);
void ice(Landscape& view);
void cave(Landscape& view);
void volcano(Landscape& view);
void castle(Landscape& view);
void factory(Landscape& view);
void city(Landscape& view);
void space(Landscape& view);
void nebula(Landscape& view);

} // namespace quarters::backdrops
