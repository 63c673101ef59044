#include "app/cli/Commands.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/ContestBot.h"

#include "app/formats/DatumJson.h"
#include "gamecore/game/BotProtocol.h"
#include <algorithm>
#include <chrono>
#include <iostream>

namespace quarters::cli {

namespace {

/// Nothing at the end of the input, or at "exit", by which a referee ends the game. Cuts a line off far
/// beyond any that makes sense, so that endless input is refused at once.
std::optional<std::string> readContestLine()
{
    constexpr std::size_t longest = 65536;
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

using BotClock = std::chrono::steady_clock;

void answerMessages(MessageBot& bot, int thinkingMs)
{
    printLine(writeDatum(bot.greeting()));
    for (std::optional<std::string> line; !bot.hasQuit() && (line = readContestLine());) {
        const auto spent = [heard = BotClock::now()] {
            return std::chrono::duration_cast<std::chrono::microseconds>(BotClock::now() - heard).count();
        };
        if (trimmed(*line).empty())
            continue;
        if (const std::optional<Datum> answer = bot.hear(readDatum(*line), {thinkingMs, spent}))
            printLine(writeDatum(*answer));
    }
}

void answerBoards(ContestBot& bot, std::chrono::milliseconds thinkingTime)
{
    while (const auto line = readContestLine()) {
        const auto deadline = BotClock::now() + thinkingTime;
        if (const auto answer = bot.hear(*line, [deadline] { return BotClock::now() >= deadline; }))
            printLine(*answer);
    }
    bot.finish();
}

const GameDefinition& firstContestGame(const GameList& games)
{
    const auto game = std::ranges::find_if(
        games, [](const GameDefinition* candidate) { return candidate->createContestBot != nullptr; });
    if (game == games.end())
        throw std::runtime_error("No game has a contest player.");
    return **game;
}

void runBot(const Invocation& invocation)
{
    const GameDefinition& game
        = invocation.argument(0).isEmpty() ? firstContestGame(invocation.games()) : invocation.game(0);
    const std::optional<std::uint64_t> ms = invocation.number("move-ms", 1, 3'600'000);
    if (game.createContestBot != nullptr)
        answerBoards(*game.createContestBot(), std::chrono::milliseconds(ms.value_or(500)));
    else if (game.botProtocol != nullptr)
        answerMessages(*game.botProtocol->createExpert(), static_cast<int>(ms.value_or(90)));
    else
        throw Refusal(Text::literal("%1 has no protocol for bots.").arg(game.title));
}

} // namespace

Command botCommand()
{
    return {"bot",
            {"[GAME]"},
            "Play as that game's expert on standard input and output, by the protocol of its bots.",
            {{"move-ms", "N",
              "Think for at most N milliseconds a move. The default is 500 for boards of text, and 90 for "
              "JSON."}},
            runBot};
}

} // namespace quarters::cli
