// What is asked of the levels that are shipped: the campaigns, the puzzle books and the stock of daily
// levels.
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/DailyStock.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/packs/PackStore.h"
#include "app/store/packs/Worlds.h"
#include "app/ui/play/LocalDriver.h"
#include "gamecore/Catalog.h"
#include "gamecore/rules/Validation.h"
#include "gamecore/solver/Solver.h"
#include "gamecore/solver/findings/HeldKeys.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

#include <set>

namespace quarters::test {

class CampaignsTest : public QObject {
    Q_OBJECT

    using Kind = PackEntry::Kind;

    static std::vector<SharedPack> packsOf(Kind kind)
    {
        const PackStore store(catalog());
        std::vector<SharedPack> packs;
        for (const PackListing& listing : store.builtIn(kind))
            packs.push_back(store.read(listing));
        return packs;
    }

    static Pack stockOf(const GameDefinition& game)
    {
        const QString path = QString::fromStdString(":/packs/daily/" + game.id + ".qpack");
        return readPack(readFile(path, maxPackBytes), catalog());
    }

    /// A row of test data for each level of a campaign, a puzzle book or the daily stock.
    void addRowForEachLevel()
    {
        QTest::addColumn<qsizetype>("place");
        for (qsizetype place = 0; const PackLevel& level : m_levels) {
            QTest::addRow("%lld, %s, %s", place, level.game->id.c_str(), level.preset.name.c_str()) << place;
            ++place;
        }
    }

    const PackLevel& levelOfRow() const
    {
        QFETCH(const qsizetype, place);
        return m_levels.at(place);
    }

    static bool usesThingsOrLogic(const PackLevel& level)
    {
        return std::ranges::any_of(std::array{"layers", "logic"}, [&](const char* rule) {
            return level.preset.rules.at(rule) != level.game->rules.defaults().at(rule);
        });
    }

    /// The shortest time between two presses of the first seat.
    static Ticks quickestPress(const Replay& proof)
    {
        Ticks shortest = proof.ticks;
        std::optional<Ticks> last;
        for (const auto& [tick, event] : proof.inputs) {
            if (!event.pressed || event.seat != 0)
                continue;
            shortest = last ? std::min(shortest, tick - *last) : shortest;
            last = tick;
        }
        return shortest;
    }

    std::vector<PackLevel> m_levels;

private slots:
    void initTestCase()
    {
        for (const Kind kind : {Kind::Campaign, Kind::Puzzles}) {
            for (const SharedPack& entry : packsOf(kind))
                std::ranges::copy(entry->pack.levels, std::back_inserter(m_levels));
        }
        for (const GameDefinition* game : catalog())
            std::ranges::copy(stockOf(*game).levels, std::back_inserter(m_levels));
    }

    void everyProofGivesTheResultThatItsPackClaims()
    {
        std::vector<Pack> packs;
        for (const Kind kind : {Kind::Campaign, Kind::Puzzles, Kind::FirstCampaign, Kind::Modes})
            std::ranges::transform(packsOf(kind), std::back_inserter(packs), &PackEntry::pack);
        for (const GameDefinition* game : catalog())
            packs.push_back(stockOf(*game));
        for (const Pack& claimed : packs)
            QVERIFY2(std::ranges::equal(PackChecker(catalog()).proved(claimed).levels, claimed.levels, {},
                                        &PackLevel::result, &PackLevel::result),
                     claimed.id.c_str());
    }

    void eachGameHasACampaignOfThreeWorlds()
    {
        const std::vector<SharedPack> campaigns = packsOf(Kind::Campaign);
        QCOMPARE(campaigns.size(), catalog().size());
        for (const SharedPack& campaign : campaigns) {
            const std::vector<PackLevel>& levels = campaign->pack.levels;
            QVERIFY(levels.size() >= 15);
            QCOMPARE(worldsOf(campaign).size(), 3);
            QVERIFY(std::ranges::count_if(levels, usesThingsOrLogic) >= std::ssize(levels) - 2);
        }
    }

    void noTwoLevelsOfAPackHaveOneIdeaOrOneName()
    {
        for (const Kind kind : {Kind::Campaign, Kind::Puzzles}) {
            for (const SharedPack& entry : packsOf(kind)) {
                std::set<std::string> words{""};
                for (const PackLevel& level : entry->pack.levels)
                    QVERIFY2(words.insert(level.preset.name).second
                                 && words.insert(level.preset.description).second,
                             level.preset.name.c_str());
            }
        }
    }

    void someLevelsAreAgainstOneRivalAndSomeAgainstSeveral()
    {
        const auto hasLevelAgainst = [](const char* game, std::size_t fewest, std::size_t most) {
            const SharedPack campaign = PackStore(catalog()).campaignOf(findGame(catalog(), game));
            return std::ranges::any_of(campaign->pack.levels, [&](const PackLevel& level) {
                return level.preset.opponents.size() >= fewest && level.preset.opponents.size() <= most;
            });
        };
        QVERIFY(hasLevelAgainst("tetris", 1, 1));
        QVERIFY(hasLevelAgainst("blockade", 0, 0));
        QVERIFY(hasLevelAgainst("blockade", 2, maxSeats));
    }

    void aPuzzlesBestMedalIsForTheFewestMoves()
    {
        const std::vector<SharedPack> books = packsOf(Kind::Puzzles);
        QCOMPARE(books.size(), 2);
        for (const SharedPack& book : books) {
            QVERIFY(book->pack.levels.size() >= 30);
            for (const PackLevel& level : book->pack.levels) {
                const solver::Answer answer = solver::solve(readReplay(level.proof, catalog()).plan, {});
                QVERIFY2(answer.win && answer.win->isShortest && !answer.dependsOnSeed && level.result
                             && answer.win->status.moves == level.result->moves,
                         level.preset.name.c_str());
            }
        }
    }

    void theStockHasItsDaysAndAllUseThingsOrLogic()
    {
        for (const GameDefinition* game : catalog()) {
            const Pack stock = stockOf(*game);
            QCOMPARE(stock.levels.size(), StockLevel::levelsOfAGame);
            QVERIFY(std::ranges::all_of(stock.levels, usesThingsOrLogic));
        }
    }

    void aLevelIsSoundAndProvedAtAPersonsPace_data() { addRowForEachLevel(); }
    void aLevelIsSoundAndProvedAtAPersonsPace()
    {
        const PackLevel& level = levelOfRow();
        QVERIFY(warningsAbout(level.game->rules, level.preset.rules).empty());
        QVERIFY(!level.preset.briefing.scenery.empty());
        QCOMPARE(std::ranges::count(m_levels, level.key, &PackLevel::key), 1);
        const Replay proof = readReplay(level.proof, catalog());
        QVERIFY(level.ranking == Ranking::FewestMoves || quickestPress(proof) >= 4);
    }

    void aLevelIsNotWonByDoingNothingOrByHoldingKeys_data() { addRowForEachLevel(); }
    void aLevelIsNotWonByDoingNothingOrByHoldingKeys()
    {
        const Replay proof = readReplay(levelOfRow().proof, catalog());
        MatchPlan plan = proof.plan;
        plan.lineup.front().clear();
        std::vector<solver::KeysHeld> ways = solver::keysWorthHolding(plan.setup);
        ways.emplace_back();
        const Ticks until = std::max(4 * proof.ticks, 2 * ticksPerMinute);
        for (const solver::KeysHeld& keys : ways)
            QVERIFY(!solver::winByHolding(plan, keys, until, [] { return false; }));
    }

    void aLevelLeavesNothingToLuck_data() { addRowForEachLevel(); }
    /// The window plays by a fresh seed, or by the fixed one where there are rivals.
    void aLevelLeavesNothingToLuck()
    {
        const PackLevel& level = levelOfRow();
        const Replay proof = readReplay(level.proof, catalog());
        MatchPlan plan = proof.plan;
        plan.lineup.front().clear();
        plan.setup.seed = seedFor(plan);
        Session session(plan);
        for (Input input; session.match().ticks() < proof.ticks && !session.match().isOver(); input.clear()) {
            appendEventsAt(session.match().ticks(), proof.inputs, input);
            std::erase_if(input, [](const ButtonEvent& event) { return event.seat != 0; });
            session.step(input);
        }
        const Win win = Win::of(session.match()).value_or(Win{.isHinted = true});
        QCOMPARE(medalFor(win, level.result, level.ranking), Medal::Author);
    }

    void aLevelsMarksDifferAndLeaveRoomForBronze_data() { addRowForEachLevel(); }
    void aLevelsMarksDifferAndLeaveRoomForBronze()
    {
        const PackLevel& level = levelOfRow();
        const Win best = level.result.value_or(Win());
        const Win gold = markFor(Medal::Gold, best).value_or(best);
        const Win silver = markFor(Medal::Silver, best).value_or(best);
        QVERIFY(isBetter(best, gold, level.ranking) && isBetter(gold, silver, level.ranking));
        const auto limit = level.preset.rules.find("timeLimitSeconds");
        const Ticks allowed
            = limit == level.preset.rules.end() ? 0 : Ticks{std::get<int>(limit->second)} * ticksPerSecond;
        QVERIFY(level.ranking != Ranking::FastestWin || allowed == 0 || allowed > silver.ticks);
    }
};

QUARTERS_TEST(CampaignsTest)

} // namespace quarters::test

#include "CampaignsTest.moc"
