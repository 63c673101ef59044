#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

namespace quarters::test {

class QuitGuardTest : public QObject {
    Q_OBJECT

    QStringList m_questions;

    /// With a folder there, no journal can be made, even by root.
    static QString journal() { return dataFolder() + "/scores.sqlite-journal"; }

    /// Gives the answers in order: a button's text or a folder's path. They must all be asked for.
    bool quits(Player& player, QStringList answers, const std::function<void()>& whileAsked = [] {})
    {
        QTimer replies;
        connect(&replies, &QTimer::timeout, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr)
                return;
            whileAsked();
            const QString answer = answers.isEmpty() ? "Cancel" : answers.takeFirst();
            if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
                m_questions << box->text();
                for (QAbstractButton* button : box->buttons()) {
                    if (button->text().remove(u'&') == answer)
                        button->click();
                }
            } else {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
                dialog->accept();
            }
        });
        replies.start(5);
        return player.shell().close() && answers.isEmpty();
    }

    static bool scores(Player& player)
    {
        return player.waitFor([&] { return player.session()->match().status().scores[0] > 0; });
    }

private slots:
    void init()
    {
        forgetUserData();
        writeFruitPresets();
        m_questions.clear();
        scoresOnDisk().enter(snakeGame("Old", 600));
        QVERIFY(QDir().mkdir(journal()));
    }

    void aDiskThatWorksAgainNeedsNoQuestion()
    {
        Player player;
        player.services().scores.finish("new", snakeGame("Ada", 700));
        player.services().scores.waitUntilIdle();
        QVERIFY(QDir().rmdir(journal()));
        QVERIFY(quits(player, {}));
        QVERIFY(m_questions.isEmpty());
        QCOMPARE(enteredResults().size(), 2);
    }

    void aGameWithNothingToEnterNeedsNoQuestion()
    {
        Player player;
        player.services().scores.finish("new", snakeGame("Ada", 1));
        QVERIFY(quits(player, {}));
    }

    void tryingAgainWritesTheResult()
    {
        Player player;
        player.services().scores.finish("new", snakeGame("Ada", 700));
        QVERIFY(!quits(player, {"Try again", "Cancel"}));
        QCOMPARE(m_questions.size(), 2);
        QVERIFY2(m_questions[0].startsWith("1 game") && m_questions[0].contains("scores.sqlite"),
                 qPrintable(m_questions[0]));
        QVERIFY(quits(player, {"Try again"}, [] { QDir().rmdir(journal()); }));
        QCOMPARE(enteredResults().size(), 2);
    }

    void theReplaysGoToAChosenFolder()
    {
        const QTemporaryDir folder;
        Player player(playing("Endless"));
        player.services().scores.finish("new", snakeGame("Ada", 700));
        QVERIFY(scores(player));
        QVERIFY(!quits(player, {"Cancel"}));
        QCOMPARE(player.state(), State::Paused);
        QVERIFY(quits(player, {"Save replays…", folder.path()}));

        QStringList names;
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files)) {
            const std::string text = readFile(file.filePath(), maxReplayBytes);
            QVERIFY(readDateOfPlay(text));
            names << QString::fromStdString(readReplay(text, catalog()).names[0]);
        }
        names.sort();
        QCOMPARE(names, QStringList({"", "Ada"}));
    }

    void aTestPlayInProgressCountsAndCanBeGivenUp()
    {
        Player player(playing("Endless"));
        MatchPlan plan = player.session()->plan();
        plan.origin = Origin::TestPlay;
        player.play(plan);
        QVERIFY(scores(player));
        QVERIFY(quits(player, {"Quit anyway"}));
    }
};

QUARTERS_TEST(QuitGuardTest)

} // namespace quarters::test

#include "QuitGuardTest.moc"
