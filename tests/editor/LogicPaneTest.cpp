#include "gamecore/Catalog.h"
#include "tests/editor/LogicPaneUser.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/qt/TestMain.h"

using namespace quarters;
using namespace quarters::test;

class LogicPaneTest : public QObject {
    Q_OBJECT

    using User = LogicPaneUser;

    std::unique_ptr<User> m_user;

    User& open(const std::string& logic, const std::string& gameId = "snake",
               std::vector<std::string> more = {})
    {
        const GameDefinition& game = findGame(catalog(), gameId);
        more.insert(more.begin(),
                    {quoting("kinds",
                             "[{'name':'key','symbol':'k','touch':'collect'},{'name':'door','symbol':'d','"
                             "touch':'solid'}]"),
                     quoting("layers", "[{'name':'room','rows':['kd']}]"),
                     quoting("logic", '[' + logic + ']')});
        m_user.reset();
        m_user = std::make_unique<User>(game, setupOf(game, more).rules);
        return *m_user;
    }

    static std::string saying(const std::string& words)
    {
        return "{'when':{'after':0},'do':[{'say':'" + words + "'}]}";
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(User::popup() != nullptr ? User::popup()->focusWidget() : QApplication::focusWidget(),
                        key, modifiers);
    }

private slots:
    void cleanup() { m_user.reset(); }

    void aKeyOpensADoorInFiveClicks()
    {
        User& user = open("");
        QVERIFY(User::shownIn(&user.pane, "advice") != nullptr);
        user.click("newSentence");
        for (const char* choice : {"touched", "key", "remove", "door"})
            User::pick(choice);
        QVERIFY(User::popup() == nullptr);
        QCOMPARE(user.sentence(0), "When a player touches key, remove every door");
        QCOMPARE(user.cursor.sentence(), 0);
        QVERIFY(User::shownIn(&user.pane, "advice") == nullptr);

        user.document.history().setIndex(0);
        QVERIFY(user.sentences().empty());
        QVERIFY(User::shownIn(&user.pane, "card") == nullptr);
    }

    void onlyWordsThatMakeSenseAreOffered()
    {
        User& user
            = open("{'when':{'every':1},'do':[{'remove':'key'},{'add':'score'}]}", "snake", {"layers=[]"});
        user.click("newSentence");
        QVERIFY(!User::offered().contains("destroyed") && !User::offered().contains("on"));
        User::dismiss();
        user.click("sentence0");
        user.click("add-do");
        QVERIFY(!User::offered().contains("place") && !User::offered().contains("stage"));
        User::dismiss();
        user.click("do1/add");
        QCOMPARE(User::offered(), QStringList({"score", "length", ""}));
        User::dismiss();
        user.click("do0/form");
        QCOMPARE(User::offered(), QStringList({"remove every key", "remove 1 × key at random"}));
        User::dismiss();
        user.click("when0/word");
        User::pick("touched");
        QCOMPARE(User::offered(), QStringList({"key", "fruit"}));
        User::dismiss();
        user.click("do0/form");
        QVERIFY(User::offered().contains("remove the key here"));
        User::dismiss();

        open("", "invaders").click("newSentence");
        User::pick("destroyed");
        QCOMPARE(User::offered(), QStringList({"invader", "shield", "saucer"}));
    }

    void nothingIsTurnedIntoItself()
    {
        User& user = open("{'when':{'every':1},'do':[{'change':'key','into':'door'}]}");
        user.click("sentence0");
        user.click("do0/into");
        QCOMPARE(User::offered(), QStringList({"door", "wall", "fruit"}));
        User::dismiss();
        user.click("do0/change");
        User::pick("door");
        QCOMPARE(user.sentence(0), "Every 1 s, turn every door into key");
    }

    void aPuzzleAsksForMoves()
    {
        User& user = open("", "snake", {"stepByKey=true"});
        user.click("newSentence");
        User::pick("every");
        User::type("3");
        User::pick("lose");
        QCOMPARE(user.sentence(0), "Every 3 moves, let the player lose");
    }

    void aNewLayerIsMadeInOneStepWithItsAction()
    {
        User& user = open("{'when':{'after':1},'do':[{'stage':'room'}]}");
        user.click("sentence0");
        user.click("do0/stage");
        User::pick({});
        User::type("room");
        QVERIFY(User::partOf<QLabel>(User::popup(), "remark").text().contains("already in use"));
        User::type("cellar");
        QCOMPARE(user.sentence(0), "After 1 s, go on to the stage cellar");
        QVERIFY(user.document.program()->layers.at(1).isLater);
        QCOMPARE(user.cursor.layer(), "cellar");
        QCOMPARE(user.document.history().count(), 1);
    }

    void aCounterIsRenamedHiddenSharedAndDeleted()
    {
        User& user = open("{'when':{'touched':'key'},'do':[{'add':'n'},{'say':'Hi'}]},{'when':{'rises':'n'},'"
                          "do':[{'end':'win'}]}");
        user.click("counters");
        for (const char* toggle : {"hidden", "shared"})
            User::partOf<QCheckBox>(User::popup(), toggle).click();
        User::type("keys");
        QCOMPARE(user.sentence(1), "Each time that keys goes up by 1, let the player win");
        const logic::Counter counter = user.document.program()->counters.back();
        QVERIFY(counter.name == "keys" && counter.isHidden && counter.isShared);
        QCOMPARE(user.document.history().count(), 1);

        user.click("counters");
        User::partOf<QPushButton>(User::popup(), "deleteCounter").click();
        QVERIFY(User::popup() == nullptr && user.document.records("counters").empty());
        QCOMPARE(user.sentence(0), "When a player touches key, say “Hi”");
        QVERIFY(User::shownIn(&user.pane, "counters") == nullptr);
    }

    void sentencesAndActionsAreArrangedByKeyboard()
    {
        User& user = open(saying("a") + ",{'when':{'after':0},'do':[{'say':'b'},{'say':'c'}]}");
        QVERIFY(QTest::qWaitForWindowActive(&user.pane, 60'000));
        user.pane.setFocus();
        press(Qt::Key_Tab);
        press(Qt::Key_Return);
        press(Qt::Key_Down);
        QCOMPARE(user.cursor.sentence(), 1);
        press(Qt::Key_Up, Qt::AltModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.sentences().size(), 3U);
        QCOMPARE(user.sentence(2), "At the start, say “a”");

        for (int stop = 0; stop < 10 && QApplication::focusWidget() != &user.widget("do0/say"); ++stop)
            press(Qt::Key_Tab);
        press(Qt::Key_Down, Qt::AltModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.sentence(1), "At the start, say “c”, say “b” and say “b”");
        press(Qt::Key_Delete);
        press(Qt::Key_Return);
        press(Qt::Key_Home);
        press(Qt::Key_Return);
        QCOMPARE(user.sentence(1), "At the start, say “c” and let the player win");

        user.click("header/delete");
        QCOMPARE(user.sentence(1), "At the start, say “a”");
        QCOMPARE(user.document.history().count(), 7);
    }

    void problemsAndWarningsStandAtTheirSentence()
    {
        User& user = open(saying("a") + ",{'when':{'touched':'door'},'do':[{'end':'win'}]}");
        QCOMPARE(user.widget("sentence0").accessibleDescription(), "");
        QCOMPARE(user.widget("sentence1").accessibleDescription(),
                 "This can never happen. No player can get onto \"door\".");

        user.document.setSome(
            {{"kinds", Records{user.document.records("kinds").front()}}, {"layers", Records()}});
        user.click("sentence1");
        QVERIFY(User::partOf<QLabel>(&user.pane, "remarks").text().startsWith("There is no kind \"door\"."));
        user.click("when0/touched");
        User::pick("fruit");
        QVERIFY(User::shownIn(&user.pane, "remarks") == nullptr);
    }

    void aQuestionClosesWhenItsSentenceIsUndone()
    {
        User& user = open("");
        user.click("newSentence");
        User::pick("after");
        QVERIFY(User::popup() != nullptr);
        user.document.history().undo();
        QVERIFY(User::popup() == nullptr && user.sentences().empty());
    }

    void namesStayPlainTextAndEveryButtonHasOne()
    {
        User& user
            = open(R"({'when':{'rises':'<b>&%2\t1\t'},'if':[{'none':'key'}],'do':[{'add':'<b>&%2\t1\t'}]})");
        QCOMPARE(user.widget("sentence0").accessibleName(),
                 "Sentence 1: Each time that <b>&%2 1  goes up by 1, if there is no key, add 1 to <b>&%2 1 ");
        user.click("sentence0");
        for (const QAbstractButton* button : user.pane.findChildren<QAbstractButton*>()) {
            QVERIFY2(!(button->accessibleName() + button->text()).isEmpty(),
                     qPrintable(button->objectName()));
            QVERIFY(button->shortcut().isEmpty());
        }
        for (const QLabel* label : user.pane.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void theLargestLogicNeedsFewWidgetsAndAStrokeTouchesNone()
    {
        User& user = open("{'when':{'touched':'key'},'do':[{'change':'key','into':'door'}]}");
        Record sentence = user.sentences().front();
        sentence.fields["do"]
            = Records(logic::maxClauses, logic::clausesOf(sentence, logic::Part::Do).front());
        user.document.setSome({{"logic", Records(logic::maxSentences, sentence)}});
        user.cursor.setSentence(150);
        QVERIFY(user.pane.findChildren<QWidget*>().size() < 500);
        QVERIFY(!user.widget("card/title").visibleRegion().isEmpty());
        QVERIFY(!user.widget("newSentence").isEnabled() && !user.widget("add-do").isEnabled());

        struct WorkCounter : QObject {
            int events = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                events += event->type() == QEvent::Paint || event->type() == QEvent::LayoutRequest ? 1 : 0;
                return false;
            }
        } work;
        for (int round = 0; round < 10; ++round)
            QCoreApplication::processEvents();
        QCoreApplication::instance()->installEventFilter(&work);
        Records layers = user.document.records("layers");
        layers.front().fields["rows"] = CellGrid::fromSymbols({"kdd"});
        user.document.setSome({{"layers", layers}});
        QCoreApplication::processEvents();
        QCOMPARE(work.events, 0);
    }
};

QUARTERS_TEST(LogicPaneTest)
#include "LogicPaneTest.moc"
