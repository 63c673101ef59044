#include "app/store/scores/Entry.h"

#include "app/formats/PackedScript.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/RulesJson.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/rules/Fingerprint.h"

#include <QCryptographicHash>

#include <algorithm>

namespace quarters {

namespace {

bool isWorthEntering(const Entry& entry, Ranking ranking)
{
    if (entry.isBrokenOff())
        return entry.ticks > 0;
    if (ranking == Ranking::HighestScore || ranking == Ranking::GoalFirst)
        return entry.score > 0 || entry.outcome == Outcome::Won;
    return countsOnlyWins(ranking) ? entry.outcome == Outcome::Won : entry.outcome != Outcome::Playing;
}

} // namespace

Category categoryOf(const MatchPlan& plan, int seat)
{
    if (plan.origin == Origin::TestPlay)
        return Category::TestPlay;
    if (!plan.lineup[seat].empty())
        return Category::Computer;
    return hasChosenSeed(plan.origin) ? Category::ChosenSeed : Category::Ordinary;
}

QString categoryKey(Category category)
{
    constexpr std::array keys{"ordinary", "chosenSeed", "computer", "testPlay"};
    return QString::fromLatin1(keys.at(static_cast<std::size_t>(category)));
}

TableKey TableKey::of(const MatchPlan& plan, int seat)
{
    const GameDefinition& game = *plan.setup.game;
    return {game.id, quarters::fingerprint(game.rules, plan.setup.rules), categoryOf(plan, seat)};
}

QString ScoreTable::shownName() const
{
    return presetName.isEmpty() ? translated(phrase("Scores", "Custom rules")) : presetName;
}

RuleValues ScoreTable::rules(const GameDefinition& game) const
{
    return rulesFromJson(game.rules, parseJson(rulesJson));
}

QString Entrant::shownName(const GameDefinition& game) const
{
    if (!name.isEmpty())
        return name;
    if (computer.isEmpty())
        return translated(phrase("Scores", "Player %1").arg(seat + 1));
    const PlayerKind* kind = game.findPlayer(computer.toStdString());
    return kind == nullptr ? computer : translated(kind->label);
}

QString Entry::outcomeWord() const
{
    if (isBrokenOff())
        return QStringLiteral("brokenOff");
    return isFinished() ? QString::fromUtf8(outcomeKey(outcome)) : QStringLiteral("left");
}

Text resultText(const Entry& entry, Ranking ranking)
{
    const Text result = textOf(entry.asWin(), ranking == Ranking::Duel ? Ranking::HighestScore : ranking);
    const bool namesWin = ranking == Ranking::GoalFirst && entry.outcome == Outcome::Won;
    return namesWin ? phrase("Scores", "%1, won").arg(result) : result;
}

Entries PlayedGame::results() const
{
    const MatchFormat format = replay.plan.setup.format();
    const auto playerIn = [this](int seat) {
        return Entrant{tidyName(names[seat]), QString::fromStdString(replay.plan.lineup[seat]), seat};
    };
    std::vector<SeatAtBreak> seatsAtBreak;
    for (int seat = 0; brokenOff && seat < format.seats; ++seat)
        seatsAtBreak.push_back({playerIn(seat), status.scores[seat], brokenOff->test(seat)});
    Entries entries;
    for (int seat = 0; seat < format.seats; ++seat) {
        Entry entry{.player = playerIn(seat),
                    .score = status.scores[seat],
                    .level = status.level,
                    .ticks = replay.ticks,
                    .outcome = brokenOff ? Outcome::Playing : outcomeFor(seat, status, format),
                    .place = ranksOf(status, format)[seat],
                    .seats = format.seats,
                    .owner = replay.plan.lineup[seat].empty() ? owners[seat] : guestOwner,
                    .seatsAtBreak = seatsAtBreak,
                    .moves = format.ranking == Ranking::FewestMoves ? status.moves : 0,
                    .isHinted = status.isHinted};
        if (format.ranking == Ranking::Duel)
            entry.opponent = playerIn(closestRival(seat, status, format));
        if (!isPractice(replay.plan) && isWorthEntering(entry, format.ranking))
            entries.push_back(entry);
    }
    return entries;
}

Text PlayedGame::whyNoResults() const
{
    if (replay.plan.origin == Origin::Practice)
        return phrase("Scores", "A game that was taken over is not ranked.");
    if (replay.plan.origin == Origin::LateTestPlay)
        return phrase("Scores", "A test play that skips the beginning is not ranked.");
    if (isPractice(replay.plan))
        return phrase("Scores", "Practice is not ranked.");
    const Ranking ranking = replay.plan.setup.format().ranking;
    if (ranking == Ranking::HighestScore || ranking == Ranking::GoalFirst)
        return phrase("Scores", "A score of 0 is not entered.");
    if (ranking == Ranking::FewestMoves)
        return phrase("Scores", "Only a solved puzzle is entered.");
    return ranking == Ranking::FastestWin ? phrase("Scores", "Only a finished race is entered.")
                                          : phrase("Scores", "Only a finished match is entered.");
}

QByteArray PlayedGame::file() const
{
    return QByteArray::fromStdString(writeReplay(replay, {}, ReplayUse::Own));
}

QByteArray PlayedGame::identity() const
{
    const Setup& setup = replay.plan.setup;
    const Json play = Json::array({setup.game->id, fingerprint(setup.game->rules, setup.rules), setup.seed,
                                   replay.ticks, packScript(replay.inputs), replay.finalHash});
    return QCryptographicHash::hash(QByteArray::fromStdString(compactJson(play)), QCryptographicHash::Sha256)
        .left(16);
}

} // namespace quarters
