#include "editor/timeline/Courses.h"

#include <algorithm>

namespace quarters {

void FiringCourse::add(Instant at, int firings)
{
    if (!m_spans.empty() && m_spans.back().last == at - 1 && m_spans.back().firingsEach == firings)
        m_spans.back().last = at;
    else
        m_spans.push_back({at, at, firings});
}

void FiringCourse::forgetAfter(Instant last)
{
    m_spans.erase(std::ranges::upper_bound(m_spans, last, {}, &Span::first), m_spans.end());
    if (!m_spans.empty())
        m_spans.back().last = std::min(m_spans.back().last, last);
}

std::int64_t FiringCourse::countUntil(Instant last) const
{
    std::int64_t count = 0;
    for (const Span& span : m_spans)
        count += std::max<Instant>(0, std::min(span.last, last) - span.first + 1) * span.firingsEach;
    return count;
}

std::optional<Instant> FiringCourse::next(Instant from) const
{
    const auto span = std::ranges::lower_bound(m_spans, from, {}, &Span::last);
    return span != m_spans.end() ? std::optional(std::max(span->first, from)) : std::nullopt;
}

std::optional<Instant> FiringCourse::previous(Instant from) const
{
    const auto later = std::ranges::upper_bound(m_spans, from, {}, &Span::first);
    return later != m_spans.begin() ? std::optional(std::min(std::prev(later)->last, from)) : std::nullopt;
}

std::vector<ValueCourse::Change>::const_iterator ValueCourse::firstAfter(Instant instant) const
{
    return std::ranges::upper_bound(m_changes, instant, {}, &Change::at);
}

void ValueCourse::add(Instant at, std::int64_t value)
{
    if (value != (m_changes.empty() ? 0 : m_changes.back().value))
        m_changes.push_back({at, value});
}

void ValueCourse::forgetAfter(Instant last)
{
    m_changes.erase(firstAfter(last), m_changes.end());
}

std::int64_t ValueCourse::at(Instant instant) const
{
    const auto later = firstAfter(instant);
    return later != m_changes.begin() ? std::prev(later)->value : 0;
}

ValueCourse::Range ValueCourse::range(Instant first, Instant last) const
{
    Range found{at(first), at(first)};
    for (auto change = firstAfter(first); change != m_changes.end() && change->at <= last; ++change)
        found = {std::min(found.least, change->value), std::max(found.most, change->value)};
    return found;
}

std::optional<Instant> ValueCourse::next(Instant from) const
{
    const auto change = firstAfter(from - 1);
    return change != m_changes.end() ? std::optional(change->at) : std::nullopt;
}

std::optional<Instant> ValueCourse::previous(Instant from) const
{
    const auto later = firstAfter(from);
    return later != m_changes.begin() ? std::optional(std::prev(later)->at) : std::nullopt;
}

} // namespace quarters
