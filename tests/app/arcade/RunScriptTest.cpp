// What ./run installs on a system that has nothing yet. Every tool that would change anything is a stand-in.
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class RunScriptTest : public QObject {
    Q_OBJECT

    struct System {
        QString qt;           ///< The version on offer.
        QString lacks;        ///< A package that is not on offer.
        bool hasLists = true; ///< Or only after an update.
    };

    /// Its output has a line for each call of sudo, apt-get, cmake and ctest.
    static CliResult run(const QString& command, const System& system)
    {
        const QTemporaryDir tools;
        const auto standIn = [&](const QString& name, const QString& script) {
            QFile file(tools.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(("#!/bin/sh\ncd \"${0%/*}\"\n" + script + '\n').toUtf8());
            file.setPermissions(file.permissions() | QFile::ExeOwner);
        };
        const QString log = R"(echo "${0##*/} $*" >>calls; )";
        standIn("id", "echo 1000");
        standIn("dpkg-query", "exit 1");
        standIn("sudo", log + R"(exec "$@")");
        standIn("apt-get", log + "touch lists");
        standIn("apt-cache",
                QString(R"sh([ -f %1 ] && [ "$2" != "%2" ] || exit 0
                                          printf '%s:\n  Installed: (none)\n  Candidate: %3\n' "$2")sh")
                    .arg(system.hasLists ? "id" : "lists", system.lacks, system.qt));
        standIn("cmake", log);
        standIn("ctest", log);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", tools.path() + ':' + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QFileInfo(sourcePath("run")).filePath(), {command});
        process.waitForFinished(120'000);
        QFile calls(tools.filePath("calls"));
        return {process.exitCode(),
                calls.open(QIODevice::ReadOnly) ? QString::fromUtf8(calls.readAll()) : QString(),
                QString::fromUtf8(process.readAllStandardError())};
    }

private slots:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("Packages are installed only on Linux.");
#endif
    }

    void anOldQtIsRefusedBeforeAnyPassword()
    {
        const CliResult result = run("build", {.qt = "6.2.4+dfsg-2ubuntu1.1"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "");
        for (const char* words : {"offers Qt 6.2.4,", "Debian 12", "Ubuntu 24.04"})
            QVERIFY2(result.errors.contains(words), qPrintable(result.errors));
    }

    void whatAnUpdateShowsIsRefusedBeforeAnyInstall()
    {
        for (const auto& [system, cause] :
             {std::pair(System{.qt = "6.2.4", .hasLists = false}, "offers Qt 6.2.4"),
              std::pair(System{.qt = "6.4.2", .lacks = "qt6-base-dev"}, "do not offer: qt6-base-dev."),
              std::pair(System{.qt = "6.4.2", .lacks = "xdotool"}, "do not offer: xdotool.")}) {
            const CliResult result = run("test", system);
            QCOMPARE(result.status, 1);
            QCOMPARE(result.output, "sudo apt-get update -qq\napt-get update -qq\n");
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        }
    }

    void aQtThatIsNewEnoughIsInstalled()
    {
        for (const char* version : {"6.4.2+dfsg-10", "6.8.2+dfsg-9+deb13u2", "6.10.1-1"}) {
            const CliResult result = run("build", {.qt = version, .hasLists = false});
            QVERIFY2(result.status == 0, qPrintable(result.errors));
            QVERIFY(result.output.contains(" qt6-base-dev "));
        }
    }

    void onlyTestingInstallsWhatOnlyTestsNeed()
    {
        const QString forBuilding = run("build", {.qt = "6.4.2"}).output;
        const QString forTesting = run("test", {.qt = "6.4.2"}).output;
        for (const char* package : {"xvfb", "xdotool", "doctest-dev", "librapidcheck-dev", "iproute2"})
            QVERIFY2(forTesting.contains(package) && !forBuilding.contains(package), package);
    }
};

QUARTERS_TEST(RunScriptTest)

} // namespace quarters::test

#include "RunScriptTest.moc"
