// Whatever a path points to, and whatever its bytes are, nothing is lost and nothing goes elsewhere.
#include "tests/support/qt/TestMain.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class PathsTest : public QObject {
    Q_OBJECT

    /// What the script prints. It runs in an empty folder that has the data in `d`. `record FILE` writes
    /// the replay that is in `../clean`, and $E9 is a byte that is not UTF-8.
    static QString printedBy(const QString& script)
    {
        const QTemporaryDir folder;
        const QString start = R"sh(mkdir here; cd here; export XDG_DATA_HOME="$PWD/d"; E9=$(printf '\351')
            cli() { "$0" "$@"; }
            play() { cli play snake --seed 1 --player casual --ticks 900 --record "$1"; }
            record() { play "$1" >../line; }
            record ../clean
            )sh";
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", start + script, programPath("quarters-cli")});
        shell.waitForFinished(120'000);
        return QString::fromUtf8(shell.readAll()).remove(folder.path() + "/here/").simplified();
    }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("The scripts use Linux's tools and file names.");
#endif
    }

    void onlyAPlainFileIsReplaced_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("printed");
        QTest::newRow("a pipe")
            << "mkfifo f; timeout 60 cat f >got & record f; wait; cmp got ../clean; stat -c %F f"
            << "fifo";
        QTest::newRow("a link to a pipe")
            << "mkfifo f; ln -s f l; timeout 60 cat f >got & record l; wait; cmp got ../clean; stat -c %F f l"
            << "fifo symbolic link";
        QTest::newRow("standard output, piped")
            << "play /dev/stdout 2>err | cmp - ../clean && cmp err ../line && echo same"
            << "same";
        QTest::newRow("standard output, in a log")
            << "{ echo old; play /dev/stdout 2>err; echo new; } >log; { "
               "echo old; cat ../clean; echo new; } "
               "| cmp - log && echo same"
            << "same";
        QTest::newRow("a descriptor for reading") << "echo old >f; record /dev/fd/7 7<f; cat f"
                                                  << "Cannot write /dev/fd/7: Bad file descriptor old";
        QTest::newRow("a folder") << "mkdir f; record f; echo $?"
                                  << "Cannot write f: it is not a plain file 1";
        QTest::newRow("links") << "mkdir -p a/b; echo old >a/f; chmod 640 a/f; ln -s ../f a/b/l; ln -s a/b c;"
                                  "record c/l; cmp a/f ../clean; stat -c '%a %F' a/f c/l; ls"
                               << "640 regular file 777 symbolic link a c";
        QTest::newRow("a link to itself")
            << "ln -s l l; record l; stat -c %F l"
            << "Cannot write l: Too many levels of symbolic links symbolic link";
        QTest::newRow("another name of the file")
            << "echo old >f; ln f g; record f; cmp f ../clean; cat g" << "old";
        QTest::newRow("a pipe for a database")
            << "mkdir -p d/quarters; mkfifo d/quarters/scores.sqlite; cli submit ../clean --name A; ls -F "
               "d/quarters"
            << "Cannot read d/quarters/scores.sqlite: it is not a plain file scores.sqlite|";
        QTest::newRow("a link to a database that is away")
            << "mkdir -p d/quarters; ln -s ../../away/s d/quarters/scores.sqlite; cli submit ../clean --name "
               "A;"
               "ls -F d/quarters"
            << "Cannot read d/quarters/scores.sqlite: a link leads nowhere scores.sqlite@";
        QTest::newRow("a link to a damaged database")
            << "cli submit ../clean --name Ada >out; echo rubbish >s; ln -sf ../../s "
               "d/quarters/scores.sqlite;"
               "cli scores 2>out | grep -c Ada; stat -c %F d/quarters/scores.sqlite; cat "
               "d/quarters/scores-dam*"
            << "1 symbolic link rubbish";
    }

    void onlyAPlainFileIsReplaced()
    {
        QFETCH(QString, script);
        QTEST(printedBy(script), "printed");
    }

    void aWriteThatFailsPartWayGivesTheCause()
    {
        const QString limited = R"(trap '' XFSZ; prlimit --fsize=100 "$0" play snake --ticks 60 --record )";
        QCOMPARE(printedBy("echo old >f; " + limited + "f >/dev/null; cat *"),
                 "Cannot write f: File too large old");
        QCOMPARE(printedBy(limited + "/dev/fd/7 7>f >/dev/null"), "Cannot write /dev/fd/7: File too large");
    }

    void scoresThatCannotBeLookedAtAreNotMissing_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<QString>("cause");
        QTest::newRow("the folder is closed") << "chmod 000 d/quarters" << "Permission denied";
        QTest::newRow("its parent is closed") << "chmod 000 d" << "Permission denied";
        QTest::newRow("the file is closed") << "chmod 000 d/quarters/scores.sqlite" << "unable to open";
        QTest::newRow("its disk is away") << "mv d away; ln -s nowhere d" << "a link leads nowhere";
        QTest::newRow("a file is in the way") << "mv d away; touch d" << "Not a directory";
        QTest::newRow("the backups are closed")
            << "echo rubbish >d/quarters/scores.sqlite; chmod 000 d/quarters/backups" << "Permission denied";
    }

    void scoresThatCannotBeLookedAtAreNotMissing()
    {
        QFETCH(QString, obstacle);
        QFETCH(QString, cause);
        // Permissions bind root only once it has given up its capabilities.
        const QString printed = printedBy("cli submit ../clean --name Ada >out;" + obstacle + R"sh(
            [ "$(id -u)" = 0 ] && mortal="setpriv --bounding-set=-all --inh-caps=-all"
            $mortal "$0" scores; echo "status $?"; $mortal "$0" scores --csv; echo "status $?"
            chmod -R u+rwX .)sh");
        QVERIFY2(printed.startsWith("Cannot read d/quarters/") && printed.count(cause) == 2
                     && printed.count("status 1") == 2 && !printed.contains("game,"),
                 qPrintable(printed));
    }

    void aPathThatIsNotUtf8IsRefused_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("named");
        QTest::newRow("to read") << "cli check caf$E9.json" << "caf\\xE9.json";
        QTest::newRow("to write") << "record r$E9" << "r\\xE9";
        QTest::newRow("behind a link") << "ln -s here/r$E9 ../l; record ../l" << "r\\xE9";
        QTest::newRow("the current folder") << "mkdir ../$E9; (cd ../$E9; record r)" << "\\xE9/r";
        QTest::newRow("XDG_DATA_HOME") << "XDG_DATA_HOME=$PWD/d$E9; cli submit ../clean --name A"
                                       << "XDG_DATA_HOME=d\\xE9";
        const QString window = "timeout 60 \"${0%-cli}\"";
        QTest::newRow("the window's file") << window + " caf$E9.json" << "caf\\xE9.json";
        QTest::newRow("XDG_CONFIG_HOME")
            << "XDG_DATA_HOME=$PWD/../d; XDG_CONFIG_HOME=$PWD/c$E9; " + window << "XDG_CONFIG_HOME=c\\xE9";
        QTest::newRow("HOME") << "unset XDG_DATA_HOME; export HOME=$PWD/h$E9; cli submit ../clean --name A"
                              << "HOME=h\\xE9";
    }

    void aPathThatIsNotUtf8IsRefused()
    {
        QFETCH(QString, script);
        QFETCH(QString, named);
        const QString printed = printedBy(script + "; echo $?; ls");
        QVERIFY2(printed.endsWith(named + "\" is not valid UTF-8, so Quarters cannot use it. 1"),
                 qPrintable(printed));
    }

    void whatIsUtf8OrIsNotUsedIsAccepted()
    {
        QCOMPARE(printedBy("record 'r\uFFFD é'; cmp r* ../clean; ls"), "r\uFFFD é");
        QCOMPARE(printedBy("export HOME=$PWD/$E9; mkdir $E9; ln -s $E9 d; cli submit ../clean --name A >out;"
                           "ls $E9/quarters"),
                 "backups scores.sqlite");
    }
};

QUARTERS_TEST(PathsTest)

} // namespace quarters::test

#include "PathsTest.moc"
