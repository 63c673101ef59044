// The lines by which the canvas shows what a level's sentences join, such as a key and its door.
#pragma once

#include "editor/tools/Layering.h"
#include "gamecore/logic/Program.h"

namespace quarters {

struct Link {
    QRect from; ///< The cells of the cause.
    QRect to;   ///< The cells of the thing or the layer that it acts on. They equal `from` if there is none.
    bool isStrong = false;

    friend bool operator==(const Link&, const Link&) = default;
};

/// The links of this sentence are strong or, without one, those of this kind.
struct LinkFocus {
    std::optional<int> sentence;
    std::string kind;
};

/// There are never more strong links than this, and never more faint ones.
inline constexpr std::size_t mostLinks = 40;

/// `things` are those that can be seen in the drawing. Neighbours of the same kind share one link.
std::vector<Link> linksIn(const logic::Program& program, const LayeredDrawing& drawing,
                          const std::vector<PlacedSymbol>& things, const Layering& layering,
                          const LinkFocus& focus);

} // namespace quarters
