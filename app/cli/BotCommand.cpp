#include "app/cli/Commands.h"
#include "app/formats/DatumJson.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/BotProtocol.h"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace quarters::cli {

namespace {

/// Gives nothing at the end of the input. A line is cut off far beyond any length that makes sense, so that
/// endless input is refused at once.
std::optional<std::string> readInputLine()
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
    return line;
}

void answerMessages(const BotProtocol& protocol, int thinkingMs)
{
    using Clock = std::chrono::steady_clock;
    const auto say = [&](const std::optional<Datum>& message) {
        if (message)
            printLine(protocol.isJson ? writeDatum(*message) : message->text);
    };
    const std::unique_ptr<MessageBot> bot = protocol.createExpert();
    say(bot->greeting());
    for (std::optional<std::string> line; !bot->hasQuit() && (line = readInputLine());) {
        const auto spent = [received = Clock::now()] {
            return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - received).count();
        };
        if (!protocol.isJson)
            say(bot->receive(Datum::of(*line), {thinkingMs, spent}));
        else if (!trimmed(*line).empty())
            say(bot->receive(readDatum(*line), {thinkingMs, spent}));
    }
    bot->finish();
}

const GameDefinition& firstGameForBots(const GameList& games)
{
    const auto game = std::ranges::find_if(
        games, [](const GameDefinition* candidate) { return candidate->botProtocol != nullptr; });
    return game != games.end() ? **game : *games.front();
}

void runBot(const Invocation& invocation)
{
    const GameDefinition& game
        = invocation.argument(0).isEmpty() ? firstGameForBots(invocation.games()) : invocation.game(0);
    const std::optional<std::uint64_t> ms = invocation.number("move-ms", 1, 3'600'000);
    if (game.botProtocol == nullptr)
        throw Refusal(Text::literal("%1 has no protocol for bots.").arg(game.title));
    answerMessages(*game.botProtocol, ms ? static_cast<int>(*ms) : game.botProtocol->expertMs);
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
