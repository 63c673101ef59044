#include "gamecore/logic/Wording.h"

#include "gamecore/games/snake/Vocabulary.h"
#include "tests/gamecore/logic/Strip.h"

namespace quarters::test {

namespace {

std::string inWords(const std::string& sentence, const std::vector<std::string>& more = {})
{
    const Setup setup = strip(pad + ',' + gem, "", sentence, more);
    return logic::Wording(setup.game->rules, snake::vocabulary(), setup.rules)
        .sentence(std::get<Records>(setup.rules.at("logic")).front())
        .english();
}

} // namespace

TEST_CASE("a sentence reads as one line")
{
    CHECK(inWords("{'when':{'touched':'gem'},'do':[{'remove':'pad'},{'say':'Open %1'}]}")
          == "When a player touches gem, remove every pad and say “Open %1”");
    CHECK(inWords("{'when':{'none':'gem'},'if':[{'on':'pad'},{'counter':'fruits','below':3}],"
                  "'do':[{'end':'win'}],'once':true}")
          == "When there is no gem, if the player is on pad and fruit eaten is below 3, let the player win "
             "(only once)");
    CHECK(
        inWords("{'when':{'after':0},'do':[{'spawn':'gem'},{'add':'n'},{'set':'wrap','to':false,'for':1.5}]}")
        == "At the start, make 1 × gem appear on a free cell, add 1 to n and set Wrap at the edges to off "
           "for 1.5 s");
}

TEST_CASE("a puzzle's durations read as moves")
{
    const std::string sentence = "{'when':{'every':3},'do':[{'change':'gem','into':'pad','count':2}]}";
    CHECK(inWords(sentence) == "Every 3 s, turn 2 × gem at random into pad");
    CHECK(inWords(sentence, {"stepByKey=true"}) == "Every 3 moves, turn 2 × gem at random into pad");
}

} // namespace quarters::test
