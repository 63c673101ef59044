#include "editor/timeline/PlayLog.h"

#include "gamecore/logic/Board.h"
#include "gamecore/logic/Wording.h"
#include "gamecore/match/Timeline.h"

#include <algorithm>
#include <map>
#include <set>

namespace quarters {

namespace {

std::set<int> countersNamedIn(const logic::Program& program)
{
    std::set<int> named;
    const auto look = [&](const logic::Condition& condition) {
        if (condition.word == logic::Condition::Word::Counter)
            named.insert(condition.subject);
    };
    for (const logic::Sentence& sentence : program.sentences) {
        if (sentence.trigger.word == logic::Trigger::Word::Rises)
            named.insert(sentence.trigger.subject);
        look(sentence.trigger.condition);
        std::ranges::for_each(sentence.conditions, look);
        for (const logic::Action& action : sentence.actions) {
            if (action.word == logic::Action::Word::Add)
                named.insert(action.subject);
        }
    }
    return named;
}

/// The numbers of the result line by their names. Only the designer's counters and the score have one for
/// each seat.
Inspection::NumbersByName reportedNumbersOf(const Match& match)
{
    Inspection::NumbersByName numbers;
    const Inspection fields = match.inspect();
    for (const auto& [name, value] : fields.shown()) {
        if (const auto* number = std::get_if<std::int64_t>(&value);
            number != nullptr && match.format().seats == 1)
            numbers.try_emplace(name, Inspection::Numbers{*number});
        if (const auto* counters = std::get_if<Inspection::NumbersByName>(&value)) {
            for (const auto& [counter, ofSeats] : *counters)
                numbers[counter] = ofSeats;
        }
    }
    const auto& scores = match.status().scores;
    numbers["score"].assign(scores.begin(), scores.begin() + match.format().seats);
    return numbers;
}

bool hasJustPressed(const Match& match, Control control)
{
    const std::vector<Button>& buttons = match.definition().buttons;
    return std::ranges::any_of(match.lastInput(), [&](const ButtonEvent& event) {
        return event.pressed && event.button < std::ssize(buttons)
            && std::ranges::count(buttons[event.button].controls, control) > 0;
    });
}

} // namespace

PlayLog::PlayLog(const Match& match)
    : m_sentences(std::get<Records>(match.setup().rules.at("logic")).size())
    , m_bookmarks{match}
{
    listCounters(match);
    noteCounters(match);
}

void PlayLog::listCounters(const Match& match)
{
    const auto program = match.definition().board->programOf(match.setup().rules);
    if (!program)
        return;
    const std::set<int> named = countersNamedIn(*program);
    const std::vector<logic::BuiltInCounter> builtIn = program->vocabulary->allCounters();
    const Inspection::NumbersByName reported = reportedNumbersOf(match);
    for (int number = static_cast<int>(program->counters.size()) - 1; number >= 0; --number) {
        const logic::Counter& counter = program->counters[number];
        const bool isOwn = number >= program->builtInCounters();
        const auto values = reported.find(counter.name);
        const bool matters = isOwn || named.contains(number) || number == logic::scoreCounter;
        if (values == reported.end() || !matters)
            continue;
        m_counters.insert(isOwn ? m_counters.begin() : m_counters.end(),
                          {counter.name, isOwn ? logic::asOneLine(counter.name) : builtIn[number].label,
                           std::vector<ValueCourse>(values->second.size())});
    }
}

void PlayLog::follow(const Match& match)
{
    keepForSeeking(match);
    if (!countsMoves())
        m_length = match.ticks();
    else if (!followMoves(match))
        return;
    noteFirings(match.lastEvents());
    noteCounters(match);
}

void PlayLog::keepForSeeking(const Match& match)
{
    for (const ButtonEvent& event : match.lastInput())
        m_inputs.push_back({match.ticks() - 1, event});
    if (match.ticks() % m_spacing != 0)
        return;
    m_bookmarks.push_back(match);
    if (std::ssize(m_bookmarks) > Timeline::maxBookmarks) {
        m_spacing *= 2;
        std::erase_if(m_bookmarks, [this](const Match& kept) { return kept.ticks() % m_spacing != 0; });
    }
}

/// Says whether the tick has brought anything that the log does not hold yet.
bool PlayLog::followMoves(const Match& match)
{
    const Instant now = match.status().moves;
    const Instant before = std::exchange(m_length, now);
    const bool isRedone = hasJustPressed(match, Control::Redo) && now < std::ssize(m_tickOfMove);
    if (now < before || isRedone || (now == before && match.lastEvents().firings.empty()))
        return false;
    forgetAfter(before);
    m_tickOfMove.resize(now + 1, match.ticks());
    m_tickOfMove.back() = match.ticks();
    return true;
}

void PlayLog::forgetAfter(Instant last)
{
    for (FiringCourse& course : m_sentences)
        course.forgetAfter(last);
    for (Counter& counter : m_counters) {
        for (ValueCourse& course : counter.seats)
            course.forgetAfter(last);
    }
    m_rounds.forgetAfter(last);
    m_tickOfMove.resize(last + 1);
}

void PlayLog::noteFirings(const Events& events)
{
    // A puzzle tells of its start with the first move, and again if that is taken back and another is made.
    std::map<int, int> counts;
    for (const SentenceFired& fired : events.firings) {
        if (!fired.wasAtStart || !countsMoves())
            ++counts[fired.sentence];
        else if (!m_hasNotedStart)
            m_sentences.at(fired.sentence).add(0, 1);
    }
    m_hasNotedStart = true;
    for (const auto& [sentence, count] : counts)
        m_sentences.at(sentence).add(m_length, count);
}

void PlayLog::noteCounters(const Match& match)
{
    m_rounds.add(m_length, match.status().level);
    if (m_counters.empty())
        return;
    Inspection::NumbersByName reported = reportedNumbersOf(match);
    for (Counter& counter : m_counters) {
        const Inspection::Numbers& values = reported[counter.name];
        for (std::size_t seat = 0; seat < std::min(values.size(), counter.seats.size()); ++seat)
            counter.seats[seat].add(m_length, values[seat]);
    }
}

Match PlayLog::matchAt(Instant instant) const
{
    const Ticks tick = countsMoves() ? m_tickOfMove.at(instant) : instant;
    Match match = m_bookmarks.at(tick / m_spacing);
    for (Input input; match.ticks() < tick; input.clear()) {
        appendEventsAt(match.ticks(), m_inputs, input);
        match.step(input);
    }
    return match;
}

} // namespace quarters
