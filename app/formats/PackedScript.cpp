#include "app/formats/PackedScript.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

namespace quarters {

namespace {

constexpr char firstPress = 'A';
constexpr char firstRelease = 'a';
constexpr char firstTap = 'S';
constexpr char nextSeat = '\'';
constexpr char upperButtons = '+';
constexpr char leaving = '!';
static_assert(maxButtons <= 2 * baseButtons, "More would need another format");

[[noreturn]] void refuseInputs()
{
    throw Refusal({{"inputs", phrase("Replays", "The recorded inputs are damaged.")}});
}

/// Looks at the tick of one event. A tick cannot be interrupted, so its work has to be bounded.
void refuseIfCrowded(const Script& script, std::size_t index)
{
    if (index >= maxEventsPerTick && script[index - maxEventsPerTick].tick == script[index].tick) {
        throw Refusal({{"inputs",
                        phrase("Replays", "A replay can hold at most %1 button events in one tick.")
                            .arg(maxEventsPerTick)}});
    }
}

/// Takes up to that many of them off the front, and counts them.
int takeMarks(std::string_view& packed, char mark, int most)
{
    int count = 0;
    for (; count < most && packed.starts_with(mark); ++count)
        packed.remove_prefix(1);
    return count;
}

} // namespace

std::string packScript(const Script& script)
{
    std::string packed;
    Ticks now = 0;
    for (std::size_t i = 0; i < script.size(); ++i) {
        const auto& [tick, event] = script[i];
        if (tick > now)
            packed += std::to_string(tick - now);
        now = tick;
        packed.append(event.seat, nextSeat);
        if (event.button == leaveButton) {
            packed += leaving;
            continue;
        }
        packed.append(event.button / baseButtons, upperButtons);

        char first = event.pressed ? firstPress : firstRelease;
        const TimedEvent release{tick, {event.seat, event.button, false}};
        if (event.pressed && i + 1 < script.size() && script[i + 1] == release) {
            first = firstTap;
            ++i;
        }
        packed += static_cast<char>(first + event.button % baseButtons);
        refuseIfCrowded(script, i);
    }
    return packed;
}

Script unpackScript(std::string_view packed, Ticks ticks)
{
    Script script;
    Ticks now = 0;
    while (!packed.empty()) {
        const std::string_view digits = packed.substr(0, packed.find_first_not_of("0123456789"));
        const auto wait = digits.empty() ? 0 : parseWholeNumber(digits);
        packed.remove_prefix(digits.size());
        const int seat = takeMarks(packed, nextSeat, maxSeats - 1);
        const int firstButton = baseButtons * takeMarks(packed, upperButtons, 1);
        if (packed.empty() || !wait || *wait >= static_cast<std::uint64_t>(ticks - now))
            refuseInputs();
        now += static_cast<Ticks>(*wait);

        const char letter = packed.front();
        packed.remove_prefix(1);
        const auto isFrom = [letter](char first) { return letter >= first && letter < first + baseButtons; };
        if (letter == leaving && firstButton == 0) {
            script.push_back({now, {seat, leaveButton}});
        } else if (isFrom(firstTap)) {
            script.push_back({now, {seat, firstButton + letter - firstTap, true}});
            script.push_back({now, {seat, firstButton + letter - firstTap, false}});
        } else if (isFrom(firstPress)) {
            script.push_back({now, {seat, firstButton + letter - firstPress, true}});
        } else if (isFrom(firstRelease)) {
            script.push_back({now, {seat, firstButton + letter - firstRelease, false}});
        } else {
            refuseInputs();
        }
        refuseIfCrowded(script, script.size() - 1);
    }
    return script;
}

} // namespace quarters
