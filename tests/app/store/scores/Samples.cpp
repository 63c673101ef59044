#include "tests/app/store/scores/Samples.h"

#include "app/formats/ReplayFormat.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/TeamsRule.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <QFile>

namespace quarters::test {

namespace {

/// Button 0 scores a point. The others end the game with the outcome of their number.
class Clicker {
public:
    struct Rules {
        int seats = 1;
        int size = 1;
        Ranking ranking = Ranking::HighestScore;
        bool cooperate = false;
        bool fewestWins = false;
        NumberList teams;

        static void describe(RuleList<Rules>& list)
        {
            list.add(&Rules::seats, {.key = "seats", .minimum = 1, .maximum = maxSeats});
            list.add(&Rules::size, {.key = "size", .minimum = 1, .maximum = 9});
            list.add(&Rules::ranking, {.key = "ranking", .choices = {{"score"}, {"race"}, {"duel"}}});
            list.add(&Rules::cooperate, {.key = "cooperate"});
            list.add(&Rules::fewestWins, {.key = "fewestWins"});
            list.add(&Rules::teams, teamsRule());
        }
        Problems check() const { return {}; }
        MatchFormat format() const
        {
            const MatchKind apart = ranking == Ranking::Duel ? MatchKind::Compete : MatchKind::TakeTurns;
            return {.seats = seats,
                    .kind = cooperate ? MatchKind::Cooperate : apart,
                    .ranking = ranking,
                    .teams = Teams(teams)};
        }
    };

    using Options = NoOptions;

    Clicker(Rules rules, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/)
        : m_rules(std::move(rules))
    {
    }

    void step(const Input& input, Events& /*events*/)
    {
        for (const ButtonEvent& event : input) {
            if (event.button != 0)
                m_status.outcome = event.as<Outcome>();
            else if (event.pressed)
                ++m_status.scores[event.seat];
        }
        if (m_rules.fewestWins)
            m_status.ranks = ranksBy(m_rules.seats, [this](int seat) { return m_status.scores[seat]; });
    }
    Status status() const { return m_status; }
    void inspect(Inspection& /*fields*/) const {}
    void draw(Frame& /*frame*/) const {}

private:
    Rules m_rules;
    Status m_status{.level = 3};
};

} // namespace

const GameList& sampleGames()
{
    static const GameDefinition clicker
        = defineGame<Clicker>({.id = "clicker",
                               .buttons = {{"score"}, {"win"}, {"lose"}, {"draw"}},
                               .players = {{"robot", Text::literal("Robot")}}});
    static const GameList games{&clicker};
    return games;
}

PlayedGame Sample::played() const
{
    Replay replay{.plan = {setupOf(*sampleGames().front(), rules, seed), lineup, presetName, origin}};
    Match match(replay.plan.setup);
    while (match.ticks() < ticks) {
        Input input;
        for (int seat = 0; match.ticks() == 0 && seat < maxSeats; ++seat) {
            for (int point = 0; point < scores[seat]; ++point)
                Buttons(seat, input).tap(0);
        }
        if (match.ticks() + 1 == ticks && outcome != Outcome::Playing)
            Buttons(0, input).tap(outcome);
        match.step(input);
        replay.record(match);
    }
    return {replay.sealed(match), match.status(), names};
}

QStringList TemporaryStore::listing(const TableKey& table)
{
    QStringList lines;
    for (const Entry& entry : store.entries(table))
        lines.push_back(entry.player.shownName(*sampleGames().front()) + ' ' + QString::number(entry.score));
    return lines;
}

QByteArrayList TemporaryStore::filesLike(const QString& pattern) const
{
    const QFileInfo like(folder.filePath(pattern));
    QByteArrayList contents;
    for (const QFileInfo& file : like.dir().entryInfoList({like.fileName()}, QDir::Files))
        contents.push_back(bytesOf(file.filePath()));
    return contents;
}

PlayedGame oversized(PlayedGame game)
{
    game.replay.ticks = Replay::maxTicks + 1;
    game.replay.hashes.resize(game.replay.ticks / Replay::hashPeriod);
    game.replay.plan.briefing.hint.assign(maxReplayBytes, 'x');
    return game;
}

QByteArray releasedDatabase()
{
    return QByteArray::fromStdString(contentsOf(sourcePath("tests/golden/scores-1-every-kind.sqlite")));
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("unreadable");
}

void overwrite(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace quarters::test
