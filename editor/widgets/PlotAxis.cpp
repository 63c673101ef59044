#include "editor/widgets/PlotAxis.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

/// Unlike a plain logarithm, this has a place for zero.
double stretched(const PlotAxis& axis, double number)
{
    return axis.logarithmic ? std::asinh(number / axis.one) : number;
}

} // namespace

double PlotAxis::shareOf(double number) const
{
    const double from = stretched(*this, low);
    return (stretched(*this, number) - from) / (stretched(*this, high) - from);
}

double PlotAxis::numberAt(double share) const
{
    const double place = std::lerp(stretched(*this, low), stretched(*this, high), share);
    return logarithmic ? std::sinh(place) * one : place;
}

double PlotAxis::roundNumberAt(double share, double pixels) const
{
    const double number = numberAt(share);
    const double step = roundStep(std::abs(numberAt(share + 1 / pixels) - number));
    return std::round(number / step) * step;
}

std::vector<double> PlotAxis::marks(int count) const
{
    std::vector<double> found;
    if (logarithmic) {
        const int decades = static_cast<int>(std::log10(std::max(1.0, high / one)));
        for (int decade = decades; decade >= 0; decade -= 1 + decades / count)
            found.push_back(one * std::pow(10, decade));
    } else {
        const double step = roundStep((high - low) / count);
        for (auto i = static_cast<int>(std::ceil(low / step)); i * step <= high; ++i)
            found.push_back(i * step);
    }
    return found;
}

double roundStep(double atLeast)
{
    const double decade = std::pow(10, std::floor(std::log10(std::max(1.0, atLeast))));
    for (const int factor : {1, 2, 5}) {
        if (factor * decade >= atLeast)
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace quarters
