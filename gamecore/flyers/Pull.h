// How the things on a field attract and repel ships and shots in one tick.
#pragma once

#include "gamecore/flyers/Things.h"

namespace quarters::flyers {

class Pull {
public:
    explicit Pull(const Things& things);

    bool isNone() const { return m_sources.empty(); }
    /// What one tick adds to the velocity of something at that place. Both are in pixels.
    Vector at(Vector place) const;

private:
    struct Source {
        Vector center;
        std::int64_t strength = 0;
    };

    /// Merges neighbours, so that a crowd of things costs each shot no more than a few do.
    void pool();

    Space m_space;
    std::vector<Source> m_sources;
};

} // namespace quarters::flyers
