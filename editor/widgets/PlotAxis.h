// One axis of a plot: from a column's scaled numbers to a share of the axis, and back.
#pragma once

#include <vector>

namespace quarters {

struct PlotAxis {
    double low = 0;
    double high = 1;
    double one = 1; ///< The scaled number that reads as 1.
    bool logarithmic = false;

    /// From 0 at `low` to 1 at `high`.
    double shareOf(double number) const;
    double numberAt(double share) const;
    /// The roundest number that lies within a pixel or so of that share, on an axis of that length.
    double roundNumberAt(double share, double pixels) const;
    /// Round numbers to label, about that many.
    std::vector<double> marks(int count) const;
};

/// The first of 1, 2, 5, 10, 20, … that is at least that large.
double roundStep(double atLeast);

} // namespace quarters
