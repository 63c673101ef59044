// The data folder and the settings in tests/golden/home open whole, and mean what they meant when they were
// stored.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/Daily.h"
#include "app/store/packs/Group.h"
#include "app/store/packs/PackDrafts.h"
#include "app/store/presets/PresetReader.h"
#include "app/store/profiles/Profiles.h"
#include "app/store/scores/KeptGames.h"
#include "app/store/settings/Settings.h"
#include "app/ui/input/KeyBindings.h"
#include "gamecore/Catalog.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class StoredHomeTest : public QObject {
    Q_OBJECT

    static std::filesystem::path golden(const char* name) { return sourcePath("tests/golden") / name; }
    static const GameDefinition& game(const char* id) { return findGame(catalog(), id); }

    static std::string decoded(const char* code)
    {
        return readShared(QString::fromStdString(golden("codes") / code), maxPackBytes);
    }

    static std::vector<Medal> medalsOf(const Pack& pack, std::size_t levels)
    {
        ScoreStore store(catalog(), dataFolder());
        const Wins wins = Wins::read(store, firstProfile);
        std::vector<Medal> medals;
        for (const PackLevel& level : std::span(pack.levels).first(levels))
            medals.push_back(wins.medalOf(level));
        return medals;
    }

private slots:
    void init()
    {
        forgetUserData();
        ensureFolder(dataFolder());
        ensureFolder(configFolder());
        std::filesystem::copy(golden("home/data"), dataFolder().toStdString(),
                              std::filesystem::copy_options::recursive);
        std::filesystem::copy(golden("home/quarters.ini"), configFolder().toStdString());
    }

    void theLeaderboardListsEveryEntryAsItDid()
    {
        const QStringList lines = runCli({"scores", "--csv"}).output.split('\n');
        const QStringList stored = QString::fromStdString(contentsOf(golden("home/scores.csv"))).split('\n');
        QCOMPARE(lines.size(), stored.size());
        for (qsizetype line = 0; line < lines.size(); ++line) // Columns may be added on the right.
            QVERIFY2((lines[line] + ',').startsWith(stored[line] + ','), qPrintable(lines[line]));
    }

    void everyReplayReachesItsEntryAndIsAlreadyEntered()
    {
        ScoreStore store(catalog(), dataFolder());
        constexpr qint64 entries = 16;
        for (qint64 id = 1; id <= entries; ++id) {
            const Entry entry = store.placing(id).value().entry;
            const Timeline timeline = checkReplay(readReplay(store.replayFile(id), catalog()));
            QCOMPARE(timeline.result().scores[entry.player.seat], entry.score);
            const Placings again = store.enter({timeline.replay(), timeline.result()});
            QVERIFY(std::ranges::any_of(again, [id](const Placing& one) { return one.entry.id == id; }));
        }
        QVERIFY(!store.placing(entries + 1));
    }

    void theMedalsAndTheStreakStay()
    {
        const PackStore packs(catalog());
        QVERIFY(medalsOf(packs.find("Garden path"), 4)
                == std::vector({Medal::Author, Medal::Author, Medal::Author, Medal::None}));
        QVERIFY(medalsOf(packs.find("Picture book"), 2) == std::vector({Medal::Author, Medal::None}));
        ScoreStore store(catalog(), dataFolder());
        const Wins wins = Wins::read(store, firstProfile);
        const QDate day(2027, 1, 2);
        QCOMPARE(wins.medalOf(dailyLevel(day, catalog())), Medal::Bronze);
        QCOMPARE(dailyStreak(day, wins, catalog()), 1);
    }

    void theKeptGamesStandWhereTheyWereLeft()
    {
        ScoreStore store(catalog(), dataFolder());
        KeptGames kept(store);
        const auto scoresOf = [&kept](const char* id) {
            const PlayedGame left = kept.waiting(id).at(0).game;
            const Status reached = checkReplay(left.replay).result();
            QString text = left.names.front();
            for (int seat = 0; seat < left.replay.plan.setup.format().seats; ++seat)
                text += ' ' + QString::number(reached.scores[seat]);
            return text;
        };
        QCOMPARE(scoresOf("tetris"), "Zoë 118");
        QCOMPARE(scoresOf("snake"), "Zoë 0 18 45 27");
    }

    void theFirstProfileHasTheNameAndTheKeptGamesAndANewOneHasNothing()
    {
        Settings settings;
        Profiles profiles(settings, dataFolder());
        QCOMPARE(profiles.current().name, "Zoë");
        const OwnerId max = profiles.add("Max");
        ScoreStore store(catalog(), dataFolder());
        KeptGames kept(store);
        for (const char* id : {"tetris", "snake"}) {
            QCOMPARE(kept.waiting(id, KeptGames::offeredTo(firstProfile, profiles.all())).size(), 1);
            QVERIFY(kept.waiting(id, KeptGames::offeredTo(max, profiles.all())).empty());
        }
        QCOMPARE(dailyStreak({2027, 1, 2}, Wins::read(store, max), catalog()), 0);
        QVERIFY(runCli({"medals", "--name", "zoë"}).output.count("\"author\"") >= 4);
        QCOMPARE(runCli({"medals", "--name", "Max"}).output, "");
    }

    void theInstalledPackHasItsProofsAndTheResultsThatWereSent()
    {
        const PackStore packs(catalog());
        Problems problems;
        const SharedPack club = packs.read(packs.installed(problems).at(0));
        QCOMPARE(club->title() + " by " + club->author(), "Club night by Ann");
        QVERIFY(std::ranges::equal(PackChecker(catalog()).proved(club->pack).levels, club->pack.levels, {},
                                   &PackLevel::result, &PackLevel::result));
        QStringList standings;
        for (const GroupMember& member : Group::of(*club, {}, {}, packs.results()).members)
            standings << member.name + ' ' + QString::number(member.count(Medal::Author));
        QCOMPARE(standings, QStringList({"Ann 3", "Cy 2"}));
    }

    void theDraftOpensAndOnlyItsWinAgainstAnOutsideBotIsNoProof()
    {
        const PackDrafts drafts{PackStore(catalog())};
        Problems problems;
        PackDraft draft = drafts.read(drafts.list(problems).at(0).path);
        const auto levelsOf = [](const Pack& pack) {
            std::string text = pack.name;
            for (const PackLevel& level : pack.levels)
                text += ", " + level.preset.name + (level.result ? " proved" : "");
            return text;
        };
        QCOMPARE(levelsOf(draft.pack), "Work in progress, My picnic proved, Cellar, Sprint");
        drafts.save(draft);
        QVERIFY(drafts.read(draft.path).pack.levels == draft.pack.levels);
        QCOMPARE(drafts.list(problems).size(), 1);
    }

    void thePresetsKeepTheirNamesInEveryEncoding()
    {
        const QString listing = runCli({"presets", "snake"}).output;
        for (const char* name : {"My picnic", "Café “Œuf” à 2 €", "Змейка"})
            QVERIFY2(listing.contains(name), name);
    }

    void aCodeOfEachKindGivesItsFile()
    {
        QVERIFY(readPreset(decoded("preset-1.txt"), catalog())
                == readPreset(contentsOf(golden("home/data/presets/snake/my-picnic.json")), catalog()));
        QVERIFY(readReplay(decoded("replay-1.txt"), catalog())
                == readReplay(contentsOf(golden("party/full-house.qreplay")), catalog()));
        QVERIFY(readPack(decoded("pack-1.txt"), catalog()).levels
                == PackStore(catalog()).find("Club night").levels);
        const PackResults results = readResults(decoded("results-1.txt"));
        QCOMPARE(results.player + " in " + results.pack, "Cy in Club night");
        QCOMPARE(PackChecker(catalog()).proved(results).size(), 2);
    }

    void theSettingsKeepTheirNamesKeysAndOptions()
    {
        Settings settings;
        const GameDefinition& tetris = game("tetris");
        QCOMPARE(settings.get(setting::nameAtKeys(0)), "Zoë");
        QCOMPARE(settings.get(setting::nameAtKeys(1)), "Max");
        QCOMPARE(settings.get(setting::nameAtKeys(2)), "Lea");
        QCOMPARE(settings.get(setting::theme), "light");
        QCOMPARE(settings.get(setting::freePlay), true);
        QCOMPARE(settings.get(Settings::lastPreset(tetris)), ":/presets/tetris/marathon.json");
        QCOMPARE(std::get<int>(settings.options(tetris, 0).at("repeatDelayMs")), 120);
        QVERIFY(std::get<bool>(settings.options(game("asteroids"), 1).at("holdToFire")));

        const auto keysOf = [&](std::string_view key) {
            QStringList names;
            for (const PhysicalKey bound :
                 KeyBindings(settings).keys(tetris, 0, *std::ranges::find(tetris.buttons, key, &Button::key)))
                names << storedNameOf(bound);
            return names.join(' ');
        };
        QCOMPARE(keysOf("left"), "B");
        QCOMPARE(keysOf("drop"), "LeftShift");
        QCOMPARE(keysOf("hold"), "C V");
    }
};

QUARTERS_TEST(StoredHomeTest)

} // namespace quarters::test

#include "StoredHomeTest.moc"
