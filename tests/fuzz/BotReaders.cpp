#include "tests/fuzz/BotReaders.h"

#include "app/formats/DatumJson.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/BotProtocol.h"
#include "tests/support/Matches.h"

namespace quarters::test {

namespace {

const GameDefinition& spokenGame()
{
    return findGame(catalog(), "tetris");
}

/// It runs out after a few steps of search.
MessageBot::Time briefTime()
{
    return {1, [spent = std::int64_t{0}]() mutable { return spent += 300; }};
}

/// Until the seat wants to hear from its program.
void playUntilAsked(BotAdapter& seat, Match& match)
{
    for (seat.observe(match.game()); seat.need() == BotAdapter::Need::Nothing && !match.isOver();
         seat.observe(match.game())) {
        Input input;
        seat.act(match.game(), input);
        match.step(input);
    }
}

struct Dialogue {
    std::string fromTheGame;
    std::string fromTheBot;
};

Dialogue shortDialogue()
{
    const auto seat = spokenGame().botProtocol->createAdapter(spokenGame().rules.defaults(), 0);
    const auto bot = spokenGame().botProtocol->createExpert();
    Match match(setupOf(spokenGame()));
    Dialogue dialogue;
    std::optional<Datum> answer = bot->greeting();
    for (int turn = 0; turn < 4 && answer; ++turn) {
        dialogue.fromTheBot += writeDatum(*answer) + '\n';
        seat->receive(*answer);
        playUntilAsked(*seat, match);
        for (const BotAdapter::Outgoing& outgoing : seat->takeOutgoing()) {
            dialogue.fromTheGame += writeDatum(outgoing.message) + '\n';
            answer = bot->receive(outgoing.message, briefTime());
        }
    }
    return dialogue;
}

} // namespace

void fuzzOurBot(std::string_view bytes)
{
    const auto bot = spokenGame().botProtocol->createExpert();
    for (const std::string_view line : splitLines(bytes)) {
        if (const std::optional<Datum> answer
            = line.empty() ? std::nullopt : bot->receive(readDatum(line), briefTime()))
            writeDatum(*answer);
    }
}

void fuzzTheirBot(std::string_view bytes)
{
    const auto seat = spokenGame().botProtocol->createAdapter(spokenGame().rules.defaults(), 0);
    Match match(setupOf(spokenGame()));
    for (const std::string_view line : splitLines(bytes)) {
        if (!line.empty())
            seat->receive(readDatum(line));
        playUntilAsked(*seat, match);
    }
}

std::vector<std::string> botSamplesFromAGame()
{
    return {shortDialogue().fromTheGame};
}

std::vector<std::string> botSamplesFromABot()
{
    return {shortDialogue().fromTheBot};
}

} // namespace quarters::test
