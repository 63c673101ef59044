// The details of one cell of a scenery.
#pragma once

#include "app/ui/render/Sketch.h"
#include "gamecore/base/Random.h"

namespace quarters::patterns {

// For the ground. Most leave most cells bare.
void grass(Sketch& cell, Random& random);
void flowers(Sketch& cell, Random& random);
void ripples(Sketch& cell, Random& random);
void bubbles(Sketch& cell, Random& random);
void snow(Sketch& cell, Random& random);
void pebbles(Sketch& cell, Random& random);
void cracks(Sketch& cell, Random& random);
void flagstones(Sketch& cell, Random& random);
void treads(Sketch& cell, Random& random);
void paving(Sketch& cell, Random& random);
void stardust(Sketch& cell, Random& random);

// For walls.
void planks(Sketch& cell, Random& random);
void hedge(Sketch& cell, Random& random);
void bricks(Sketch& cell, Random& random);
void pores(Sketch& cell, Random& random);
void glints(Sketch& cell, Random& random);
void boulders(Sketch& cell, Random& random);
void plates(Sketch& cell, Random& random);
void windows(Sketch& cell, Random& random);
void facets(Sketch& cell, Random& random);

} // namespace quarters::patterns
