// Saving edits, and the draft that keeps those that are not saved.
#include "app/store/files/Files.h"
#include "editor/painter/GridCanvas.h"
#include "tests/app/features/editing/EditorFixture.h"
#include "tests/support/Matches.h"

using namespace quarters;
using namespace quarters::test;

class SavingTest : public EditorFixture {
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void editingABuiltInPresetSavesACopyThatTheLobbyPlays()
    {
        toggleEditor();
        enter("width", "30");
        enter("growthWait", "2");
        QCOMPARE(m_player->find("level.page")->findChild<GridCanvas*>()->arenaSize().width(), 30);
        answering({"Classic", "../a/b. 蛇"}, [&] { m_player->tap(Qt::Key_S, Qt::ControlModifier); });

        QCOMPARE(openName(), "../a/b. 蛇");
        QCOMPARE(m_player->textOf("editState"), "Saved");
        QCOMPARE(storedWidth("Classic"), 100);
        QCOMPARE(stored("../a/b. 蛇")->description(), "Based on Classic.");
        QCOMPARE(std::get<int>(m_player->selection().plan().setup.rules.at("growthWait")), 2);

        m_player->tap(Qt::Key_Z, Qt::ControlModifier); // The description.
        m_player->tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field("growthWait"), 5);
        m_player->click("save");
        QCOMPARE(std::get<int>(stored("../a/b. 蛇")->preset.rules.at("growthWait")), 5);
    }

    void workInProgressIsSavedAndReopenedButNotPlayed()
    {
        startWithOwnPreset();
        unfolded<QPushButton>("walls")->click();
        auto* canvas = m_player->find("level.page")->findChild<GridCanvas*>();
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                          canvas->areaOf({15, 25}).center().toPoint());
        QVERIFY(m_player->textOf("firstProblem").contains("inside a wall"));

        m_player->tap(Qt::Key_F5);
        command("savePreset");
        QVERIFY(isEditing());
        QCOMPARE(m_player->textOf("editState"), "Saved");
        command("renamePreset", {"Half done"});
        QCOMPARE(openName(), "Half done (unfinished)");

        m_player.reset();
        m_player = std::make_unique<Player>();
        QVERIFY(!m_player->find("play")->isEnabled());
        const std::string refusal
            = refusalOf([&] { shell().services().presets.find(m_player->selection().game(), "Half done"); });
        QVERIFY(mentions(refusal, "unfinished") && mentions(refusal, "inside a wall"));

        toggleEditor();
        QVERIFY(m_player->textOf("firstProblem").contains("inside a wall"));
        enter("width", "40"); // The start moves with the centre.
        QCOMPARE(command("savePreset"), QString());
        QVERIFY(openName() == "Half done" && stored("Half done")->problems.empty());
    }

    void whatWasSavedCountsAsSavedThoughTheFileIsTidier()
    {
        toggleEditor();
        pick("editedGame", 1);
        enter("players", "4");
        pick("opponents", 3);
        enter("author", "Ada ");
        command("savePreset", {"Four"});
        QCOMPARE(m_player->textOf("editState"), "Saved");
        QCOMPARE(stored("Four")->preset.opponents.size(), 3);

        pick("editedPreset", 0);
        pick("editedPreset", m_player->find<QComboBox>("editedPreset")->findText("Four"));
        pick("opponents", 1);
        QCOMPARE(m_player->textOf("editState"), "Unsaved");
        pick("opponents", 3);
        QCOMPARE(m_player->textOf("editState"), "Saved");
    }

    void eachProfilesAuthorIsRememberedForTheirOwnLevels()
    {
        startWithOwnPreset();
        pick("editedPreset", 0);
        enter("author", "Ada");
        command("savePreset", {"Signed"});
        m_player.reset();
        m_player = std::make_unique<Player>();

        toggleEditor();
        pick("editedPreset", m_player->find<QComboBox>("editedPreset")->findText("Mine"));
        QCOMPARE(unfolded<QLineEdit>("author")->text(), "");
        pick("editedGame", 2);
        QCOMPARE(unfolded<QLineEdit>("author")->text(), "Ada");
        QCOMPARE(m_player->textOf("editState"), "Built in");
        command("savePresetAs", {"Second"});
        QCOMPARE(stored("Second")->preset.author, "Ada");

        pick("editedPreset", 0);
        Profiles& profiles = m_player->services().profiles;
        profiles.choose(profiles.add("Ben"));
        QCOMPARE(unfolded<QLineEdit>("author")->text(), "");
    }

    void switchingAndQuittingAsk()
    {
        startWithOwnPreset();
        enter("width", "31");
        toggleEditor();
        QVERIFY(!isEditing());
        toggleEditor();
        pick("editedPreset", 0, {"Cancel"});
        QVERIFY(openName() == "Mine" && field("width") == 31);
        answering({"Cancel"}, [&] { QVERIFY(!shell().close()); });
        pick("editedPreset", 0, {"Save"});
        QVERIFY(openName() == "Classic" && storedWidth("Mine") == 31);

        enter("width", "32");
        QVERIFY(
            m_player->waitFor([] { return !QDir(dataFolder() + "/drafts", "*.json").isEmpty(QDir::Files); }));
        answering({"Discard"}, [&] { QVERIFY(shell().close()); });
        QVERIFY(QDir(dataFolder() + "/drafts").isEmpty());
    }

    void aCrashLeavesADraftThatIsOffered()
    {
        startWithOwnPreset();
        enter("height", "22");
        QVERIFY(
            m_player->waitFor([] { return !QDir(dataFolder() + "/drafts", "*.json").isEmpty(QDir::Files); }));
        m_player.reset();

        QVERIFY(answering({"Restore"}, [&] { m_player = std::make_unique<Player>(); }).contains("\"Mine\""));
        QVERIFY(isEditing() && openName() == "Mine" && field("height") == 22);
        QCOMPARE(m_player->textOf("editState"), "Unsaved");
    }

    void aLogOutLeavesEvenTheLastKeystrokeInTheDraft()
    {
        toggleEditor();
        enter("height", "22");
        m_player.reset();
        answering({"Restore"}, [&] { m_player = std::make_unique<Player>(); });
        QCOMPARE(field("height"), 22);
    }

    void aFailedSaveSaysSoAndKeepsTheEdits()
    {
        toggleEditor();
        ensureFolder(dataFolder());
        writeFileAtomically(dataFolder() + "/presets", "A file where the folder belongs.");
        enter("width", "30");
        QVERIFY(command("savePreset", {"Mine", "OK"}).contains("not saved"));
        QCOMPARE(m_player->textOf("editState"), "Unsaved copy");
        QCOMPARE(field("width"), 30);
    }
};

QUARTERS_TEST(SavingTest)
#include "SavingTest.moc"
