#include "gamecore/game/Tune.h"

#include "gamecore/base/Problem.h"

#include <algorithm>
#include <array>

namespace quarters {

namespace {

std::vector<std::string_view> piecesOf(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find(separator));
        if (!piece.empty())
            pieces.push_back(piece);
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return pieces;
}

int semitonesOf(std::string_view step)
{
    constexpr auto names
        = std::to_array<std::string_view>({"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"});
    constexpr int a4 = 4 * 12 + 9;
    if (step == "x")
        return 0;
    const auto* name = std::ranges::find(names, step.substr(0, step.size() - 1));
    if (name == names.end() || step.back() < '0' || step.back() > '8')
        throw Refusal(Text::literal("%1 is not a note.").arg(step));
    return 12 * (step.back() - '0') + static_cast<int>(name - names.begin()) - a4;
}

} // namespace

Line::Line(std::string_view bars)
{
    for (const std::string_view bar : piecesOf(bars, '|'))
        addBar(bar);
}

void Line::addBar(std::string_view bar)
{
    const std::vector<std::string_view> steps = piecesOf(bar, ' ');
    if (steps.empty() || sixteenthsInABar % steps.size() != 0)
        throw Refusal(Text::literal("The steps do not fill the bar: %1").arg(bar));
    const int stepLength = sixteenthsInABar / static_cast<int>(steps.size());
    for (const std::string_view step : steps) {
        if (step == "-" && !m_notes.empty())
            m_notes.back().length += stepLength;
        else if (step != ".")
            m_notes.push_back({m_length, stepLength, semitonesOf(step)});
        m_length += stepLength;
    }
}

const Note* Line::noteAt(std::int64_t sixteenth) const
{
    const auto found = std::ranges::find(m_notes, sixteenth % std::max(1, m_length), &Note::start);
    return found != m_notes.end() ? &*found : nullptr;
}

int Tune::tempoIn(Mood mood) const
{
    const int percent
        = 100 + 2 * std::clamp(mood.level - 1, 0, 12) + std::clamp(mood.danger, 0, Mood::desperate) / 8;
    return beatsPerMinute * percent / 100;
}

int Tune::length() const
{
    int longest = 0;
    for (const Part& part : parts)
        longest = std::max(longest, part.line.length());
    return longest;
}

} // namespace quarters
