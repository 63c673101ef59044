#include "app/store/profiles/Profiles.h"

#include "app/store/files/Files.h"
#include "app/store/profiles/ProfileFormat.h"
#include "app/ui/input/KeyBindings.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ProfilesTest : public QObject {
    Q_OBJECT

    struct Program {
        Settings settings;
        Profiles profiles{settings, dataFolder()};
    };

    static QString path() { return dataFolder() + "/profiles.json"; }

private slots:
    void init() { forgetUserData(); }

    void theFirstProfileHasWhatTheSettingsHadAndANewOneStartsAfresh()
    {
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const Button& hold = *std::ranges::find(tetris.buttons, "hold", &Button::key);
        ensureFolder(configFolder());
        writeFileAtomically(configFolder() + "/quarters.ini",
                            contentsOf(sourcePath("tests/golden/settings-1.ini")));
        {
            Program program;
            QCOMPARE(program.profiles.current().name, "Zoë");
            QVERIFY(!QFile::exists(path()));
            program.profiles.choose(program.profiles.add("Bo"));
            QVERIFY(program.settings.options(tetris, 0) == Settings::initialOptions(tetris));
            KeyBindings keys(program.settings);
            QCOMPARE(keys.keys(tetris, 0, hold).size(), 1);
            keys.bind(tetris, 0, hold, 0, Qt::Key_Q);
            program.settings.setOptions(tetris, 0, tetris.options.defaults());
        }
        Program program;
        const KeyBindings keys(program.settings);
        QCOMPARE(program.profiles.current().name, "Bo");
        QCOMPARE(keys.keys(tetris, 0, hold).front().cap, Qt::Key_Q);
        program.profiles.startAs(" ZOË");
        QCOMPARE(keys.keys(tetris, 0, hold).back().cap, Qt::Key_V);
        QCOMPARE(std::get<int>(program.settings.options(tetris, 0).at("repeatMs")), 17);
    }

    void formatOneStillOpens()
    {
        const std::vector<Profile> profiles
            = readProfiles(contentsOf(sourcePath("tests/golden/profiles-1.json")));
        QCOMPARE(profiles.size(), 3);
        QVERIFY(profiles.front() == (Profile{firstProfile, "Ada", Color::Green}));
        QVERIFY(readProfiles(writeProfiles(profiles)) == profiles);
    }

    void namesAreDistinctAndAnIdIsNeverUsedAgain()
    {
        Program program;
        Profiles& profiles = program.profiles;
        const OwnerId bo = profiles.add("Bo");
        QVERIFY(mentions(refusalOf([&] { profiles.add(" bO "); }), "already"));
        QVERIFY(mentions(refusalOf([&] { profiles.rename(firstProfile, "BO"); }), "already"));
        QVERIFY(mentions(refusalOf([&] { profiles.rename(bo, " "); }), "needs a name"));
        QVERIFY(mentions(refusalOf([&] { profiles.startAs("Bob"); }), "Player 1, Bo"));
        profiles.choose(bo);
        profiles.remove(profiles.current().id);
        QCOMPARE(profiles.current().id, firstProfile);
        QVERIFY(mentions(refusalOf([&] { profiles.remove(firstProfile); }), "only profile"));
        QVERIFY(profiles.add("Bo") != bo);
    }

    void aRenamedPersonKeepsTheirControls()
    {
        Program program;
        const OwnerId bo = program.profiles.add("Bo");
        program.settings.set(setting::nameAtPad(2), "bo");
        program.profiles.rename(bo, "Bob");
        QCOMPARE(program.profiles.participantNamed(program.settings.get(setting::nameAtPad(2))).owner, bo);
    }

    void twoProgramsShareTheListAndNotTheirChoice()
    {
        Program first;
        Program second;
        first.profiles.choose(first.profiles.add("Ada"));
        second.profiles.add("Bo");
        first.profiles.reload();
        QCOMPARE(first.profiles.all().size(), 3);
        QCOMPARE(first.profiles.current().name, "Ada");
        QCOMPARE(second.profiles.current().id, firstProfile);
    }

    void aFileThatCannotBeReadIsLeftAloneAndResultsKeepTheirOwner()
    {
        OwnerId bo;
        {
            Program program;
            program.profiles.choose(bo = program.profiles.add("Bo"));
        }
        for (const std::string text :
             {R"({"format": 1, "profiles": [{"id")", R"({"format": 2})",
              R"({"profiles": [{"id": "a"}, {"id": "a"}]})", R"({"profiles": [7]})", "[]"}) {
            writeFileAtomically(path(), text);
            Program program;
            QCOMPARE(program.profiles.current().id, bo);
            QVERIFY(mentions(refusalOf([&] { program.profiles.add("Cy"); }), "profiles.json"));
            QCOMPARE(contentsOf(path().toStdString()), text);
        }
    }
};

QUARTERS_TEST(ProfilesTest)

} // namespace quarters::test

#include "ProfilesTest.moc"
