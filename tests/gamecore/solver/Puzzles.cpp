#include "tests/gamecore/solver/Puzzles.h"

#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/match/Playback.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

using Templates = std::vector<std::string>;

/// Random sentences, made by filling in templates. In those, @ is a kind, $ a counter and % a small number.
class SentenceDice {
public:
    SentenceDice(Random& random, Templates kinds, Templates counters, const Templates& ownActions)
        : m_random(random)
        , m_kinds(std::move(kinds))
        , m_counters(std::move(counters))
    {
        m_actions.insert(m_actions.end(), ownActions.begin(), ownActions.end());
    }

    /// The last one wins.
    std::string sentences()
    {
        Templates all;
        for (int count = m_random.between(1, 4); count > 0; --count) {
            const std::string action = fill(m_random.pick(m_actions));
            all.push_back(sentence(action, m_random.chance(1, 2)));
        }
        all.push_back(sentence("{'end':'win'}", true));
        return joined(all, ",");
    }

    std::string fill(const std::string& pattern)
    {
        std::string text;
        for (const char letter : pattern) {
            if (letter == '@' || letter == '$')
                text += '\'' + m_random.pick(letter == '@' ? m_kinds : m_counters) + '\'';
            else
                text += letter == '%' ? std::to_string(m_random.between(1, 4)) : std::string{letter};
        }
        return text;
    }

private:
    std::string sentence(const std::string& action, bool hasCondition)
    {
        std::string text = "{'when':" + fill(m_random.pick(m_random.chance(2, 3) ? m_events : m_conditions));
        if (hasCondition)
            text += ",'if':[" + fill(m_random.pick(m_conditions)) + ']';
        return text + (m_random.chance(1, 4) ? ",'once':true" : "") + ",'do':[" + action + "]}";
    }

    Random& m_random;
    Templates m_kinds;
    Templates m_counters;
    Templates m_events{"{'touched':@}", "{'touched':@}", "{'destroyed':@}",   "{'after':%}",
                       "{'every':%}",   "{'every':1.5}", "{'rises':$,'by':%}"};
    Templates m_conditions{"{'none':@}",
                           "{'some':@}",
                           "{'on':@}",
                           "{'covered':@,'by':@}",
                           "{'counter':$,'atLeast':%}",
                           "{'counter':$,'atLeast':%}",
                           "{'counter':$,'below':%}"};
    Templates m_actions{"{'add':'n'}",
                        "{'add':'n','by':%}",
                        "{'add':'n','by':-%}",
                        "{'add':'score','by':-%}",
                        "{'end':'lose'}",
                        "{'remove':@}",
                        "{'remove':@,'count':1}",
                        "{'remove':@,'at':'here'}",
                        "{'change':@,'into':@}",
                        "{'change':@,'into':@,'at':'here'}",
                        "{'spawn':@}",
                        "{'spawn':@,'at':'here'}",
                        "{'spawn':@,'at':@}",
                        "{'place':'room'}",
                        "{'stage':'room'}"};
};

std::vector<std::string> randomRows(Random& random, Cell size, std::string_view symbols)
{
    std::vector<std::string> rows(size.y, std::string(size.x, '.'));
    for (std::string& row : rows)
        std::ranges::generate(row, [&] { return random.pick(symbols); });
    return rows;
}

std::string roomOf(const std::vector<std::string>& rows)
{
    return quoting("layers", "[{'name':'room','rows':['" + joined(rows, "','") + "']}]");
}

/// Random levels are often faulty, as when a sentence asks for something that the game lacks.
Setup firstThatPlays(const std::function<Setup()>& make)
{
    while (true) {
        std::optional<Setup> setup;
        if (refusalOf([&] { setup = make(); }).empty() && setup && setup->problems().empty()
            && !playedBy(*setup, {}, 1).isOver())
            return *setup;
    }
}

} // namespace

Setup snakePuzzle(const std::vector<std::string>& rows, const std::string& kinds, const std::string& logic,
                  const Changes& more)
{
    Changes rules{"stepByKey=true",
                  "wrap=false",
                  "fruitCount=0",
                  "startLength=1",
                  "starts=[[0,0]]",
                  "width=" + std::to_string(rows.front().size()),
                  "height=" + std::to_string(rows.size()),
                  quoting("kinds", '[' + kinds + ']'),
                  roomOf(rows),
                  quoting("logic", '[' + logic + ']')};
    rules.insert(rules.end(), more.begin(), more.end());
    return setupOf(findGame(catalog(), "snake"), rules);
}

Setup tetrisPuzzle(const std::vector<std::string>& board, const std::string& pieces, const Changes& more)
{
    Changes rules{"puzzle=true",
                  "hold=false",
                  "goalLines=0",
                  "width=" + std::to_string(board.front().size()),
                  "startPieces=" + pieces,
                  "pieceLimit=" + std::to_string(pieces.size()),
                  drawing("startBoard", board)};
    rules.insert(rules.end(), more.begin(), more.end());
    return setupOf(findGame(catalog(), "tetris"), rules);
}

Setup randomSnakePuzzle(Random& random, const Changes& more)
{
    const Templates natures{"'touch':'push'",
                            "'touch':'push'",
                            "'touch':'push','size':2",
                            "'touch':'none'",
                            "'touch':'none','size':2",
                            "'touch':'collect','points':%",
                            "'touch':'collect','leaves':@",
                            "'touch':'solid'",
                            "'touch':'solid','lastsSeconds':%",
                            "'touch':'solid','motion':'bounce'",
                            "'touch':'deadly','motion':'bounce','heading':'down'",
                            "'touch':'collect','motion':'chase'",
                            "'touch':'none','motion':'drift'"};
    return firstThatPlays([&] {
        SentenceDice dice(random, {"a", "a", "b", "b", "c", "wall", "fruit"},
                          {"n", "n", "moves", "seconds", "score", "fruits", "length"},
                          {"{'add':'length'}", "{'add':'length','by':-1}",
                           "{'set':'growthWait','to':%,'for':%}", "{'set':'fruitCount','to':1}",
                           "{'set':'movesPerSecond','to':%}"});
        Templates kinds;
        for (const char* name : {"'a','symbol':'a',", "'b','symbol':'b',", "'c','symbol':'c',"})
            kinds.push_back(
                dice.fill(std::string("{'name':").append(name).append(random.pick(natures)) + '}'));
        std::vector<std::string> rows = randomRows(random, {4, 4}, "..................aaabbc#*");
        rows[0][0] = '.';
        Changes changes{dice.fill("movesPerSecond=%"), random.chance(1, 2) ? "growthWait=0" : "growthWait=1",
                        random.chance(1, 4) ? "wrap=true" : "wrap=false"};
        changes.insert(changes.end(), more.begin(), more.end());
        return snakePuzzle(rows, joined(kinds, ","), dice.sentences(), changes);
    });
}

Setup randomTetrisPuzzle(Random& random, int pieces)
{
    return firstThatPlays([&] {
        std::string queue(pieces, 'T');
        std::ranges::generate(queue, [&] { return random.pick(std::string_view("IOTTTSZJL")); });
        const Cell size{random.between(4, 5), 3};
        const std::vector<std::string> board = randomRows(random, size, ".#");
        // Flat scoring gives nothing for a drop, so the solver can be exact about the score.
        Changes changes{"height=5", "scoring=flat", random.chance(1, 2) ? "hold=true" : "hold=false",
                        random.chance(1, 4) ? "kicks=false" : "kicks=true"};
        SentenceDice dice(
            random, {"a", "b", "block"}, {"n", "lines", "pieces", "spins", "score", "seconds"},
            {"{'add':'garbage'}", "{'set':'hold','to':true,'for':1}", "{'set':'startPieces','to':'TL'}"});
        if (random.chance(1, 2)) {
            changes.push_back(
                dice.fill(random.pick(Templates{"goalLines=%", "goalSpins=1", "digToWin=true"})));
        } else {
            changes.push_back(quoting("kinds",
                                      dice.fill("[{'name':'a','symbol':'a','hits':1,'points':%},"
                                                "{'name':'b','symbol':'b','hits':2,'lastsSeconds':%}]")));
            changes.push_back(roomOf(randomRows(random, size, "..........ab")));
            changes.push_back(quoting("logic", '[' + dice.sentences() + ']'));
        }
        return tetrisPuzzle(board, queue, changes);
    });
}

solver::Answer solveChecked(const Setup& setup, const solver::Settings& settings)
{
    solver::Answer answer = solver::solve({setup}, settings);
    if (answer.win) {
        Playback playback(answer.win->replay);
        playback.runToEnd();
        CHECK(playback.match().status().outcome == Outcome::Won);
        CHECK(playback.match().status() == answer.win->status);
    }
    return answer;
}

std::int64_t fewestMovesOf(const Setup& setup)
{
    const solver::Answer answer = solveChecked(setup, {.maxPositions = 1'000'000});
    CHECK((answer.win ? answer.win->isShortest : answer.hasTriedEverything));
    return answer.win ? std::ssize(answer.win->moveEnds) : -1;
}

} // namespace quarters::test
