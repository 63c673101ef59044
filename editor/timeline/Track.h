// One row of the timeline: a sentence with its firings, or a counter with its curve.
#pragma once

#include "editor/timeline/PlayLog.h"

#include <QPainter>

namespace quarters {

/// Turns instants into places along a row, and back.
struct TimeScale {
    double left = 0;
    double width = 1;
    Instant length = 1;

    double placeOf(Instant instant) const;
    /// The nearest instant of the game.
    Instant instantAt(double place) const;
};

class Track {
public:
    /// The log outlives the track.
    static Track ofSentence(const PlayLog& log, int sentence);
    static Track ofCounter(const PlayLog& log, const PlayLog::Counter& counter,
                           std::vector<QColor> seatColors);

    /// Its place in the rule `logic`. It is empty for a counter.
    std::optional<int> sentence() const { return m_sentence; }
    /// The nearest firing or change that is no earlier, and the nearest that is no later.
    std::optional<Instant> next(Instant from) const;
    std::optional<Instant> previous(Instant from) const;
    /// A counter's value for each seat, as in "3 · 1".
    QString valuesAt(Instant instant) const;

    void paint(QPainter& painter, const TimeScale& scale, const QRect& row, const QColor& firingColor) const;

private:
    explicit Track(const PlayLog& log) : m_log(&log) {}

    void paintFirings(QPainter& painter, const TimeScale& scale, const QRect& row, const QColor& color) const;
    void paintCurves(QPainter& painter, const TimeScale& scale, const QRect& row) const;

    const PlayLog* m_log;
    std::optional<int> m_sentence;
    const PlayLog::Counter* m_counter = nullptr;
    std::vector<QColor> m_seatColors;
    ValueCourse::Range m_range;
};

} // namespace quarters
