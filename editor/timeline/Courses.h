// What one sentence and one counter did in the course of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace quarters {

/// How far a game has come: in ticks, or in a puzzle in moves. Both classes are told of them in order.
using Instant = std::int64_t;

/// A sentence that fires in every tick takes no more room than one that fires once.
class FiringCourse {
public:
    void add(Instant at, int firings);
    void forgetAfter(Instant last);

    /// How often it has fired up to and including that instant.
    std::int64_t countUntil(Instant last) const;
    /// The nearest firing that is no earlier, and the nearest that is no later.
    std::optional<Instant> next(Instant from) const;
    std::optional<Instant> previous(Instant from) const;

private:
    /// It fired equally often in each of these instants.
    struct Span {
        Instant first = 0;
        Instant last = 0;
        int firingsEach = 0;
    };

    std::vector<Span> m_spans;
};

/// It keeps only the changes of a value, which begins at 0.
class ValueCourse {
public:
    struct Range {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    void add(Instant at, std::int64_t value);
    void forgetAfter(Instant last);

    std::int64_t at(Instant instant) const;
    /// Of all the values from the first instant to the last.
    Range range(Instant first, Instant last) const;
    /// The nearest change that is no earlier, and the nearest that is no later.
    std::optional<Instant> next(Instant from) const;
    std::optional<Instant> previous(Instant from) const;

private:
    struct Change {
        Instant at = 0;
        std::int64_t value = 0;
    };

    std::vector<Change>::const_iterator firstAfter(Instant instant) const;

    std::vector<Change> m_changes;
};

} // namespace quarters
