// What is asked of the campaigns that are shipped.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/ShareCode.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/packs/PackStore.h"
#include "editor/trial/Trial.h"
#include "gamecore/Catalog.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class CampaignsTest : public QObject {
    Q_OBJECT

    static Pack campaignOf(const GameDefinition& game) { return PackStore(catalog()).campaignOf(game)->pack; }

    /// The everyday computer player's is by design. A script's is if it presses at most eight times a second.
    static bool isAtAPersonsPace(const Replay& proof)
    {
        if (const std::string& player = proof.plan.lineup.front(); !player.empty())
            return player == proof.plan.setup.game->everydayPlayer;
        Script presses = proof.inputs;
        std::erase_if(presses,
                      [](const TimedEvent& timed) { return !timed.event.pressed || timed.event.seat != 0; });
        return std::ranges::adjacent_find(
                   presses, [](Ticks a, Ticks b) { return b - a < 8; }, &TimedEvent::tick)
            == presses.end();
    }

    static int percentWonOf(const PackLevel& level, int games)
    {
        MatchPlan plan = trialPlan(*level.game, level.preset.rules);
        std::ranges::copy(level.preset.opponents, plan.lineup.begin() + 1);
        TrialGames played;
        for (int seed = 1; seed <= games; ++seed)
            played.push_back(playTrialGame(plan, seed, false).value_or(TrialGame()));
        return percentWon(played);
    }

private slots:
    void everyLevelIsProvedAtAPersonsPaceInOneToThreeMinutes()
    {
        for (const GameDefinition* game : catalog()) {
            const Pack claimed = campaignOf(*game);
            const Pack checked = PackChecker(catalog()).proved(claimed);
            QVERIFY(checked.levels.size() >= 12);
            QVERIFY(std::ranges::equal(checked.levels, claimed.levels, {}, &PackLevel::result,
                                       &PackLevel::result));
            QVERIFY(std::ranges::equal(checked.levels, claimed.levels, {}, &PackLevel::preset,
                                       &PackLevel::preset));
            for (const PackLevel& level : checked.levels) {
                const Replay proof = readReplay(level.proof, catalog());
                const char* name = level.preset.name.c_str();
                QVERIFY2(level.game == game && !level.preset.name.empty()
                             && !level.preset.briefing.hint.empty(),
                         name);
                QVERIFY2(proof.ticks >= ticksPerMinute && proof.ticks <= 3 * ticksPerMinute, name);
                QVERIFY2(isAtAPersonsPace(proof), name);
                QVERIFY2(warningsAbout(game->rules, level.preset.rules).empty(), name);
                QVERIFY2(shareCodeOf(writeBriefPreset(level.preset, *game)).size() <= 1000, name);
                QCOMPARE(std::ranges::count(checked.levels, level.key, &PackLevel::key), 1);
            }
        }
    }

    void theFirstLevelIsEasyAndTheLastIsHard()
    {
        for (const GameDefinition* game : catalog()) {
            const Pack campaign = campaignOf(*game);
            const bool isSlowToPlay = !campaign.levels.back().preset.opponents.empty();
            QVERIFY2(percentWonOf(campaign.levels.front(), 20) >= 90, game->id.c_str());
            QVERIFY2(percentWonOf(campaign.levels.back(), isSlowToPlay ? 6 : 30) <= 50, game->id.c_str());
        }
    }

    void theOpponentsOfBlockadeRiseFromTheWeakestToTheStrongest()
    {
        const GameDefinition& game = findGame(catalog(), "blockade");
        std::vector<const PlayerKind*> kinds;
        for (const PackLevel& level : campaignOf(game).levels)
            kinds.push_back(&game.player(level.preset.opponents.at(0)));
        QVERIFY(std::ranges::is_sorted(kinds));
        QVERIFY(kinds.front() == &game.players.front() && kinds.back() == &game.players.back());
    }
};

QUARTERS_TEST(CampaignsTest)

} // namespace quarters::test

#include "CampaignsTest.moc"
