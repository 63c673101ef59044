#include "app/cli/Commands.h"
#include "app/cli/UserScores.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/scores/ReplayCheck.h"

#include <algorithm>
#include <numeric>

namespace quarters::cli {

namespace {

/// People get the names first, so that one name is enough for a game against the computer.
void seatNamed(const QStringList& names, PlayedGame& game)
{
    const MatchPlan& plan = game.replay.plan;
    std::vector<int> seats(std::max(1, plan.setup.format().seats));
    if (names.size() > std::ssize(seats))
        throw UsageError(
            QStringLiteral("Too many --name options: this match has room for %1.").arg(seats.size()));
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_partition(seats, [&](int seat) { return plan.lineup[seat].empty(); });
    const UserProfiles user;
    for (qsizetype i = 0; i < names.size(); ++i)
        game.setParticipant(seats[i], user.profiles.participantNamed(names[i]));
}

QString describePlacing(const Placing& placing, const Setup& setup)
{
    const Entry& entry = placing.entry;
    const QString start = QStringLiteral("%1 %2: ").arg(placing.isNew ? u"Entered" : u"Already entered as",
                                                        entry.player.shownName(*setup.game));
    const Ranking ranking = setup.format().ranking;
    if (ranking == Ranking::Duel) {
        return start + entry.outcomeWord() + " against " + entry.opponent.shownName(*setup.game);
    }
    return start
        + QStringLiteral("%1, place %2 of %3 (%4)")
              .arg(QString::fromStdString(resultText(entry, ranking).english()))
              .arg(entry.rank)
              .arg(placing.tableSize)
              .arg(categoryKey(placing.table.category));
}

void runSubmit(const Invocation& invocation)
{
    const QStringList names = namesGiven(invocation);
    const std::string file = readShared(invocation.argument(0), maxReplayBytes);
    const Timeline timeline = checkReplay(readReplay(file, invocation.games()));
    PlayedGame game{timeline.replay(), timeline.result()};
    seatNamed(names, game);
    const Placings placings = userScores(invocation).enterImported(game, readDateOfPlay(file));
    if (placings.empty())
        throw Refusal(game.whyNoResults());
    if (placings.front().mendedReplay)
        printNote("The stored replay was damaged, and this copy has replaced it.");
    if (placings.front().mendedEntry)
        printNote("The stored result or its rules were damaged, and this copy has mended them.");
    for (const Placing& placing : placings)
        printLine(describePlacing(placing, game.replay.plan.setup).toStdString());
}

} // namespace

Command submitCommand()
{
    return {"submit",
            {"REPLAY"},
            "Check a replay and enter it on the leaderboard.",
            {{"name", "NAME", "Whose game it is: a profile, or else a guest. Repeat it for a second seat."}},
            runSubmit};
}

} // namespace quarters::cli
