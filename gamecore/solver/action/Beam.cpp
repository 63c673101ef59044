#include "gamecore/solver/action/Beam.h"

#include "gamecore/solver/action/MoveMaker.h"

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <utility>

namespace quarters::solver {

namespace {

/// The computer player looks further ahead than one move shows, so it wins a tie.
constexpr int trustInTheComputer = Sight::step / 20;

} // namespace

void Beam::begin(const Line& line, const BeamStyle& style, const std::optional<quarters::Win>& toBeat)
{
    m_style = style;
    m_toBeat = toBeat;
    m_setbacksAtStart = line.setbacks;
    m_hasKeptAll = true;
    m_wasOutrun = false;
    m_visits.assign(visitSlotsPerWidth * (style.width + 2), 0);
    if (m_lines.empty())
        m_lines.emplace_back();
    m_lines.front() = std::make_unique<Line>(line);
    m_lineCount = 1;
    narrowTo(style.width);
}

void Beam::narrowTo(int width)
{
    m_style.width = std::min(m_style.width, width);
    const auto most = static_cast<std::size_t>(m_style.width);
    m_lineCount = std::min(m_lineCount, most);
    m_lines.resize(std::min(m_lines.size(), most));
    m_candidates.resize(std::min(m_candidates.size(), (linesPerWidth - 1) * most));
}

bool Beam::advance(const Observer& observer)
{
    m_winner.reset();
    m_candidateCount = 0;
    for (const auto& parent : std::span(m_lines).first(m_lineCount)) {
        m_moves.clear();
        if (!m_judge.guide().addMoves(parent->match.game(), m_judge.aims(), m_style.breadth, m_random,
                                      m_moves))
            m_hasKeptAll = false;
        for (const ActionMove& move : m_moves) {
            if (std::cmp_greater_equal(m_candidateCount, (linesPerWidth - 1) * m_style.width))
                choose();
            Line& line = nextCandidate(*parent);
            if (observer.shouldStop()
                || !makeMove(move, m_judge.guide(), m_random.next(), line, observer.shouldStop))
                return false;
            consider(move);
            observer.onPosition(line);
        }
    }
    choose();
    m_lineCount = m_candidateCount;
    m_lines.resize(std::max(m_lines.size(), m_lineCount));
    for (std::size_t index = 0; index < m_lineCount; ++index) {
        std::swap(m_lines[index], m_candidates[index].line);
        m_lines[index]->keep();
        if (std::uint8_t& visits = visitsTo(m_lines[index]->spot);
            visits < std::numeric_limits<std::uint8_t>::max())
            ++visits;
    }
    return true;
}

Line& Beam::nextCandidate(const Line& parent)
{
    if (m_candidateCount == m_candidates.size())
        m_candidates.emplace_back();
    std::unique_ptr<Line>& line = m_candidates[m_candidateCount].line;
    if (line)
        *line = parent;
    else
        line = std::make_unique<Line>(parent);
    return *line;
}

void Beam::consider(const ActionMove& move)
{
    Candidate& candidate = m_candidates[m_candidateCount];
    Line& line = *candidate.line;
    if (m_judge.isBarred(line))
        return;
    if (line.match.isOver()) {
        const Ranking ranking = line.match.format().ranking;
        const auto win = quarters::Win::of(line.match);
        if (win && (!m_winner || isBetter(*win, *quarters::Win::of(m_winner->match), ranking))) {
            m_winner = line;
            m_winner->keep();
        }
    } else if (isTooSlow(line.match)) {
        m_wasOutrun = true;
    } else if (!m_style.allowsSetbacks && line.setbacks > m_setbacksAtStart) {
        m_hasKeptAll = false;
    } else {
        m_judge.rate(line);
        const bool isAllComputer = move.endsWithComputer && move.presses.empty();
        candidate.appeal = line.worth + (isAllComputer ? trustInTheComputer : 0)
            - std::int64_t{m_style.costOfARevisit} * visitsTo(line.spot) + m_random.below(m_style.noise);
        ++m_candidateCount;
    }
}

bool Beam::isTooSlow(const Match& match) const
{
    const Ranking ranking = match.format().ranking;
    if (m_toBeat && ranking == Ranking::FewestMoves)
        return match.status().moves >= m_toBeat->moves;
    const bool isRace = ranking == Ranking::FastestWin || ranking == Ranking::Duel;
    return m_toBeat && isRace && m_toBeat->roundsLost == 0 && match.ticks() >= m_toBeat->ticks;
}

void Beam::choose()
{
    const auto candidates = std::span(m_candidates).first(m_candidateCount);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::appeal);

    // Each is put off for as long as a better one is like it.
    std::map<std::uint64_t, int> seen;
    const auto timesSeen = [&seen](std::uint64_t hash) { return seen[hash]++; };
    std::size_t distinct = 0;
    for (Candidate& candidate : candidates) {
        const Line& line = *candidate.line;
        if (timesSeen(line.position) > 0)
            candidate.likeness = Likeness::SamePosition;
        else if (timesSeen(line.spot) > 0)
            candidate.likeness = Likeness::SameSpot;
        else if (timesSeen(line.situation) >= m_style.linesPerSituation)
            candidate.likeness = Likeness::SameSituation;
        else
            candidate.likeness = Likeness::None;
        distinct += candidate.likeness != Likeness::SamePosition ? 1 : 0;
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::likeness);
    m_candidateCount = std::min<std::size_t>(distinct, m_style.width);
    m_hasKeptAll = m_hasKeptAll && m_candidateCount == distinct;
}

} // namespace quarters::solver
