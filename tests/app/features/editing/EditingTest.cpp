#include "app/store/files/Files.h"
#include "app/store/presets/PresetWriter.h"
#include "editor/painter/GridCanvas.h"
#include "gamecore/game/GoalRules.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

/// Answers the editor's questions in order: with a button's text, a name or a file's path.
class Replies : public QObject {
public:
    explicit Replies(QStringList answers) : m_answers(std::move(answers)) { startTimer(5); }

    bool allGiven() const { return m_answers.isEmpty(); }
    const QString& lastQuestion() const { return m_question; }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            reply(dialog);
            dialog->parentWidget()->activateWindow(); // As a window manager would.
        }
    }

private:
    void reply(QDialog* dialog)
    {
        const QString answer = m_answers.isEmpty() ? "Cancel" : m_answers.takeFirst();
        if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            m_question = box->text();
            for (QAbstractButton* button : box->buttons()) {
                if (button->text().remove(u'&') == answer) {
                    button->click();
                    return;
                }
            }
        } else if (answer != "Cancel") {
            dialog->findChild<QLineEdit*>(qobject_cast<QFileDialog*>(dialog) ? "fileNameEdit" : QString())
                ->setText(answer);
            dialog->accept();
            return;
        }
        dialog->reject();
    }

    QStringList m_answers;
    QString m_question;
};

class EditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Player> m_player;

    Shell& shell() { return m_player->shell(); }
    bool isEditing() { return m_player->find("editorDock") != nullptr; }
    QString openName() { return m_player->find<QComboBox>("editedPreset")->currentText(); }
    int field(const char* key) { return m_player->find<QSpinBox>(key)->value(); }

    std::optional<PresetEntry> stored(const QString& name)
    {
        return PresetWriter(shell().services().presets).named(m_player->selection().game(), name);
    }

    int storedWidth(const QString& name)
    {
        return std::get<int>(stored(name).value().preset.rules.at("width"));
    }

    void comeBack()
    {
        shell().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&shell(), patienceMs));
    }

    void toggleEditor() { m_player->tap(Qt::Key_E, Qt::ControlModifier); }

    void enter(const char* key, const QString& text)
    {
        m_player->find(key)->setFocus();
        m_player->tap(Qt::Key_A, Qt::ControlModifier);
        m_player->type(text);
    }

    /// Gives the last question that a message box put.
    QString answering(const QStringList& answers, const std::function<void()>& action)
    {
        const Replies replies(answers);
        action();
        [&] { QVERIFY(m_player->waitFor([&] { return replies.allGiven(); })); }();
        if (shell().isVisible())
            comeBack();
        return replies.lastQuestion();
    }

    QString command(const char* name, const QStringList& answers = {})
    {
        return answering(answers, [&] { shell().findChild<QAction*>(name)->trigger(); });
    }

    void pick(const char* box, int index, const QStringList& answers = {})
    {
        answering(answers, [&] {
            m_player->find<QComboBox>(box)->setCurrentIndex(index);
            emit m_player->find<QComboBox>(box)->activated(index);
        });
        QCoreApplication::processEvents();
    }

    void startWithOwnPreset()
    {
        toggleEditor();
        enter("width", "30");
        command("savePreset", {"Mine"});
    }

    int storedFruit(const QString& name)
    {
        return std::get<int>(stored(name).value().preset.rules.at("fruitCount"));
    }

    /// As a text editor or a second window would.
    void changeMineElsewhere()
    {
        Preset theirs = stored("Mine").value().preset;
        theirs.rules["fruitCount"] = 9;
        exportPreset(m_player->selection().game(), theirs, stored("Mine").value().path);
    }

    void editMineOnBothSides()
    {
        startWithOwnPreset();
        changeMineElsewhere();
        enter("width", "31");
    }

private slots:
    void init()
    {
        startWithReleasedDefaults();
        m_player = std::make_unique<Player>();
    }

    void cleanup() { m_player.reset(); }

    void nothingIsBuiltUntilItIsShown()
    {
        QVERIFY(shell().findChild<QDockWidget*>() == nullptr);
        toggleEditor();
        QVERIFY(isEditing());
        m_player->tap(Qt::Key_Escape);
        QVERIFY(!isEditing() && shell().isAtHome());
    }

    void everyGameFitsAndShowsItsFirstRulesWithoutScrolling()
    {
        toggleEditor();
        for (int index = 0; index < std::ssize(catalog()); ++index) {
            pick("editedGame", index);
            QVERIFY(shell().minimumSizeHint().width() <= 800 && shell().minimumSizeHint().height() <= 600);
            shell().setFixedSize(1280, 720);
            QCoreApplication::processEvents();
            for (const Rule& rule : catalog()[index]->rules.rules) {
                const QWidget* input = m_player->find(rule.key.c_str());
                if (rule.group == goalGroup())
                    QVERIFY2(input && input->visibleRegion() == input->rect(), rule.key.c_str());
                else if (&rule == &catalog()[index]->rules.rules.front()) // It may be a long table.
                    QVERIFY2(input && !input->visibleRegion().isEmpty(), rule.key.c_str());
            }
        }
    }

    void editingABuiltInPresetSavesACopyThatTheLobbyPlays()
    {
        toggleEditor();
        enter("width", "30");
        enter("growthWait", "2");
        QCOMPARE(m_player->find<Playfield>("preview")->frame().board.columns(), 30);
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

    void aTestPlayStartsAtTheChosenLevelAndLosesNothing()
    {
        toggleEditor();
        pick("editedGame", 2);
        enter("testPlayFrom", "4");
        auto* table = m_player->find("speedLevels")->findChild<QTableView*>();
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 1));
        m_player->type("250"); // Not yet entered.
        m_player->tap(Qt::Key_F5);

        const Session* session = m_player->session();
        QVERIFY(session != nullptr && !isEditing());
        QCOMPARE(session->plan().origin, Origin::TestPlay);
        QCOMPARE(session->match().status().level, 4);
        QCOMPARE(std::get<Table>(session->plan().setup.rules.at("speedLevels"))[0][1], 250'000);
        toggleEditor();
        QVERIFY(isEditing() && m_player->find("undo")->isEnabled());
        QCOMPARE(field("startLevel"), 1);
    }

    void aGameInProgressOutlastsEditsAndTestPlays()
    {
        m_player->tap(Qt::Key_Return);
        QVERIFY(m_player->waitFor([&] { return m_player->session()->match().ticks() > 0; }));
        toggleEditor();
        const std::uint64_t hash = m_player->session()->match().hash();
        enter("width", "12");
        m_player->click("testPlay");
        QCOMPARE(m_player->session()->plan().origin, Origin::TestPlay);
        toggleEditor();
        QVERIFY(isEditing());
        toggleEditor();

        QCOMPARE(&m_player->matchPage()->driver(), m_player->game());
        QCOMPARE(m_player->state(), State::Paused);
        QCOMPARE(m_player->session()->match().hash(), hash);
    }

    void workInProgressIsSavedAndReopenedButNotPlayed()
    {
        startWithOwnPreset();
        m_player->click("walls");
        auto* canvas = m_player->find("walls.page")->findChild<GridCanvas*>();
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                          canvas->areaOf({15, 25}).center().toPoint());
        QVERIFY(m_player->textOf("walls.problems").contains("inside a wall"));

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
        QVERIFY(m_player->textOf("walls.problems").contains("inside a wall"));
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

    void theFocusComesBackToWhereItWas()
    {
        toggleEditor();
        m_player->click("walls");
        QWidget* const canvas = QApplication::focusWidget();
        QVERIFY(qobject_cast<GridCanvas*>(canvas) != nullptr);
        for (QWidget* place : {canvas, m_player->find("growthWait"), m_player->find("hint")}) {
            place->setFocus();
            m_player->tap(Qt::Key_F5);
            toggleEditor();
            QCOMPARE(QApplication::focusWidget(), place);
            toggleEditor();
            toggleEditor();
            QCOMPARE(QApplication::focusWidget(), place);
        }
        m_player->click("fill");
        QCOMPARE(QApplication::focusWidget(), canvas);
    }

    void aRuleWithoutEffectIsGreyedWithTheReason()
    {
        toggleEditor();
        pick("editedGame", 2);
        const auto* tabs = m_player->find<QTabBar>("stageTabs");
        QVERIFY(!m_player->find("suddenDeathSeconds")->isEnabled());
        QCOMPARE(m_player->textOf("suddenDeathSeconds.unused"), "No effect with one player.");
        QVERIFY(m_player->find("attacks") == nullptr && !tabs->isTabVisible(3));

        m_player->find<QCheckBox>("practice")->click();
        enter("players", "2");
        QVERIFY(m_player->find("suddenDeathSeconds")->isEnabled() && tabs->isTabVisible(3));
        QVERIFY(m_player->find("practice")->isEnabled()); // It has a problem now, which must be mendable.
    }

    void aTableHasItsUnitsAndOnlyCellsThatCanOccur()
    {
        toggleEditor();
        pick("editedGame", 2);
        const QAbstractItemModel* speeds = m_player->find("speedLevels")->findChild<QTableView*>()->model();
        QCOMPARE(speeds->headerData(0, Qt::Horizontal), "From\nLines");
        pick("levelBy", 1);
        QCOMPARE(speeds->headerData(0, Qt::Horizontal), "From\nScore");

        enter("players", "2");
        const QAbstractItemModel* attacks = m_player->find("attacks")->findChild<QTableView*>()->model();
        QString editable;
        for (int cell = 0; cell < 12; ++cell)
            editable += attacks->index(cell / 3, cell % 3).flags().testFlag(Qt::ItemIsEditable) ? u'#' : u'.';
        QCOMPARE(editable, "#######.##..");
    }

    void theHelpFollowsATablesTabAndColumn()
    {
        toggleEditor();
        pick("editedGame", 2);
        m_player->find("width")->setFocus();
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(2);
        QVERIFY(m_player->textOf("help").startsWith("One row for each level"));
        auto* table = m_player->find("speedLevels.page")->findChild<QTableView*>();
        table->setCurrentIndex(table->model()->index(0, 1));
        QVERIFY(m_player->textOf("help").startsWith("Time per row: How long"));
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

    void presetsAreMadeRenamedDeletedAndRestored()
    {
        startWithOwnPreset();
        command("duplicatePreset");
        QVERIFY(openName() == "Mine copy" && field("width") == 30);
        command("newPreset", {"Fresh"});
        QVERIFY(openName() == "Fresh" && field("width") == 100);
        command("renamePreset", {"mine", "Cancel"});
        command("renamePreset", {"R&D"});
        QVERIFY(storedWidth("Mine") == 30 && !stored("Fresh") && openName() == "R&D");

        command("deletePreset");
        QVERIFY(!stored("R&D") && openName() == "Classic");
        m_player->click("presetMenu");
        QAction* restore = shell().findChild<QMenu*>("deletedPresets")->actions().value(0);
        QApplication::activePopupWidget()->close();
        QCOMPARE(restore->text(), "R&&D");
        restore->trigger();
        QVERIFY(stored("R&D") && openName() == "R&D");
    }

    void anExportedFileComesBackByImportOrDrop()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sent.json");
        startWithOwnPreset();
        enter("width", "44");
        command("exportPreset", {path});
        QVERIFY(m_player->waitFor([&] { return QFile::exists(path); }));
        command("importPreset", {"sent.json", "Discard", "Keep both"});
        QVERIFY(openName() == "Mine 2" && storedWidth("Mine 2") == 44 && storedWidth("Mine") == 30);

        answering({"Replace"}, [&] { m_player->drop(path); });
        QVERIFY(isEditing() && openName() == "Mine" && storedWidth("Mine") == 44);
    }

    void anUnfinishedFileCanBeDroppedOnTheEditor()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("half.json");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"walls": ["A"]}})");
        toggleEditor();
        m_player->drop(path);
        QTRY_COMPARE(openName(), "half (unfinished)");
    }

    void aBrokenPresetCanBeDeleted()
    {
        const QString path = dataFolder() + "/presets/snake/torn.json";
        ensureFolder(QFileInfo(path).path());
        writeFileAtomically(path, "{");
        toggleEditor();
        const int last = m_player->find<QComboBox>("editedPreset")->count() - 1;
        pick("editedPreset", last, {"Cancel"});
        QVERIFY(QFile::exists(path));
        pick("editedPreset", last, {"Delete"});
        QVERIFY(!QFile::exists(path) && openName() == "Classic");
    }

    void aMendedPresetOpensWhenItIsChosen()
    {
        const QString path = dataFolder() + "/presets/snake/torn.json";
        ensureFolder(QFileInfo(path).path());
        writeFileAtomically(path, R"({"game": "snake", "rules": {"width": 9000}})");
        toggleEditor();
        auto* box = m_player->find<QComboBox>("editedPreset");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"width": 90}})");
        pick("editedPreset", box->count() - 1);
        QVERIFY(openName() == "torn" && field("width") == 90);

        writeFileAtomically(path, "{");
        box->showPopup();
        box->hidePopup();
        QCOMPARE(openName(), "torn (broken)");
    }

    void aSaveOverAChangeFromElsewhereAsksAndKeepsWhatItReplaces()
    {
        editMineOnBothSides();
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
        QVERIFY(storedWidth("Mine") == 30 && storedFruit("Mine") == 9);
        command("savePreset", {"Replace"});
        QVERIFY(storedWidth("Mine") == 31 && storedFruit("Mine") == 1);
        const PresetWriter store(shell().services().presets);
        store.restore(m_player->selection().game(), store.deleted(m_player->selection().game()).at(0));
        QCOMPARE(storedFruit("Mine 2"), 9);

        enter("width", "32");
        QCOMPARE(command("savePreset"), QString());
        QCOMPARE(storedWidth("Mine"), 32);
    }

    void bothVersionsCanBeKeptAlsoOnQuitting()
    {
        editMineOnBothSides();
        answering({"Save", "Keep both"}, [&] { QVERIFY(shell().close()); });
        QVERIFY(storedWidth("Mine") == 30 && storedFruit("Mine") == 9 && storedWidth("Mine 2") == 31);
    }

    void aReloadCanBeUndone()
    {
        editMineOnBothSides();
        command("savePreset", {"Reload"});
        QVERIFY(field("width") == 30 && field("fruitCount") == 9);
        QCOMPARE(m_player->textOf("editState"), "Saved");
        m_player->tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(field("width") == 31 && field("fruitCount") == 1);
    }

    void renamingDoesNotHideAChangeFromElsewhere()
    {
        editMineOnBothSides();
        command("renamePreset", {"Other"});
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
        QCOMPARE(storedFruit("Other"), 9);
    }

    void aDraftDoesNotHideAChangeFromElsewhere()
    {
        editMineOnBothSides();
        QVERIFY(
            m_player->waitFor([] { return !QDir(dataFolder() + "/drafts", "*.json").isEmpty(QDir::Files); }));
        m_player.reset();
        answering({"Restore"}, [&] { m_player = std::make_unique<Player>(); });
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
    }

    void aFileThatHasGoneIsSavedAgainUnlessItsNameIsTaken()
    {
        startWithOwnPreset();
        const QString path = stored("Mine")->path;
        QVERIFY(QFile::remove(path));
        enter("width", "31");
        command("savePreset");
        QCOMPARE(storedWidth("Mine"), 31);

        QVERIFY(QFile::rename(path, QFileInfo(path).path() + "/moved.json"));
        enter("width", "32");
        command("savePreset", {"Keep both"});
        QVERIFY(storedWidth("Mine") == 31 && storedWidth("Mine 2") == 32);
    }

    void aWarningShowsAtItsRuleAndHoldsNothingBack()
    {
        toggleEditor();
        pick("editedGame", 2);
        enter("pieceLimit", "3");
        QVERIFY(m_player->textOf("goalLines.warnings").contains("cannot be won"));
        QVERIFY(m_player->find("save")->isEnabled() && m_player->find("testPlay")->isEnabled());
        enter("goalLines", "1");
        QVERIFY(m_player->find("goalLines.warnings") == nullptr);
    }

    void tabGoesFromWidthToHeightInEveryGame()
    {
        toggleEditor();
        for (int game = 0; game < 3; ++game) {
            pick("editedGame", game);
            enter("width", "25");
            m_player->tap(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), m_player->find("height"));
            m_player->tap(Qt::Key_Tab, Qt::ShiftModifier);
            m_player->tap(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(m_player->textOf("editState"), "Built in");
        }
    }

    void aFlatButtonShowsTheFocus()
    {
        toggleEditor();
        QWidget* button = m_player->find("presetMenu");
        const QImage plain = button->grab().toImage();
        button->setFocus(Qt::TabFocusReason);
        QVERIFY(button->grab().toImage() != plain);
    }

    void aTableShowsOnceAtATime()
    {
        toggleEditor();
        pick("editedGame", 2);
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(2);
        QVERIFY(m_player->find("speedLevels.page") != nullptr && m_player->find("speedLevels") == nullptr);
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(0);
        QVERIFY(m_player->find("speedLevels") != nullptr);
    }

    void theDocksWidthIsRemembered()
    {
        shell().resize(1100, 700);
        toggleEditor();
        QCoreApplication::processEvents();
        const int wider = m_player->find("editorDock")->width() + 30;
        shell().resizeDocks({m_player->find<QDockWidget>("editorDock")}, {wider}, Qt::Horizontal);
        QVERIFY(m_player->waitFor([&] { return m_player->find("editorDock")->width() == wider; }));
        toggleEditor();
        for (int restart = 0; restart < 2; ++restart) { // Also across a run that never shows it.
            shell().close();
            m_player.reset();
            m_player = std::make_unique<Player>();
        }
        shell().resize(1100, 700);
        toggleEditor();
        QCoreApplication::processEvents();
        QCOMPARE(m_player->find("editorDock")->width(), wider);
    }

    void aUnitAgreesWithItsNumber()
    {
        toggleEditor();
        enter("growthWait", "1");
        QCOMPARE(m_player->find<QSpinBox>("growthWait")->text(), "1 move");
        m_player->type("2");
        QCOMPARE(m_player->find<QSpinBox>("growthWait")->text(), "12 moves");
    }

    void aNarrowTableShowsItsColumnsWhole()
    {
        toggleEditor();
        pick("editedGame", 2);
        shell().resizeDocks({m_player->find<QDockWidget>("editorDock")}, {1}, Qt::Horizontal);
        const auto* table = m_player->find("speedLevels")->findChild<QTableView*>();
        QTest::qWait(50);
        QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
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

QUARTERS_TEST(EditingTest)
#include "EditingTest.moc"
