#include "app/cli/Commands.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/ContestBot.h"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace quarters::cli {

namespace {

/// Nothing at the end of the input, or at "exit", by which a referee ends the game. Cuts a line off far
/// beyond any that makes sense, so that endless input is refused at once.
std::optional<std::string> readContestLine()
{
    constexpr std::size_t longest = 4096;
    std::string line;
    char letter = 0;
    while (line.size() < longest && std::cin.get(letter) && letter != '\n')
        line += letter;
    if (line.empty() && !std::cin)
        return std::nullopt;
    if (line.ends_with('\r'))
        line.pop_back();
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; line.starts_with(byteOrderMark))
        line.erase(0, byteOrderMark.size());
    return sameWord(line, "exit") ? std::nullopt : std::optional(line);
}

void runBot(const Invocation& invocation)
{
    using Clock = std::chrono::steady_clock;
    const std::chrono::milliseconds thinkingTime(invocation.number("move-ms", 1, 3'600'000).value_or(500));

    const auto game = std::ranges::find_if(invocation.games(), [](const GameDefinition* candidate) {
        return candidate->createContestBot != nullptr;
    });
    if (game == invocation.games().end())
        throw std::runtime_error("No game has a contest player.");

    const auto bot = (*game)->createContestBot();
    while (const auto line = readContestLine()) {
        const auto deadline = Clock::now() + thinkingTime;
        if (const auto answer = bot->hear(*line, [deadline] { return Clock::now() >= deadline; }))
            printLine(*answer);
    }
    bot->finish();
}

} // namespace

Command botCommand()
{
    return {"bot",
            {},
            "Answer boards on standard input in the protocol of the 2010 Google AI Challenge.",
            {{"move-ms", "N", "Think for at most N milliseconds a move. The default is 500."}},
            runBot};
}

} // namespace quarters::cli
