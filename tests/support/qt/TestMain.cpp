#include "tests/support/qt/TestMain.h"

#include "app/store/settings/Settings.h"
#include "gamecore/Catalog.h"
#include "tests/support/SourceTree.h"

#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <memory>

namespace quarters::test {

namespace {

std::map<QString, QObject* (*)()>& testClasses()
{
    static std::map<QString, QObject* (*)()> classes;
    return classes;
}

/// The tests measure text and compare pictures, so the desktop's fonts, theme, scale and locale must not
/// reach them.
void isolateFromDesktop()
{
    // A test that starts this program again has chosen the environment for it.
    if (qEnvironmentVariableIsSet("QUARTERS_TEST_ISOLATED"))
        return;
    static const QRegularExpression desktops(
        "^(QT_(?!.*PLUGIN_PATH)|SDL_|FC_|FONTCONFIG_|FREETYPE_|LANGUAGE$)");
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys().filter(desktops))
        qunsetenv(qPrintable(name));
    qputenv("QUARTERS_TEST_ISOLATED", "1");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("FONTCONFIG_FILE", sourcePath("tests/support/qt/fonts.conf").string().c_str());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("TZ", "UTC");
}

void isolateFromUser(const QTemporaryDir& home)
{
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QUARTERS_BIND", "127.0.0.1");
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    // Where the XDG variables mean nothing, Qt has test folders of its own.
    if (!QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).startsWith(home.path()))
        QStandardPaths::setTestModeEnabled(true);
}

} // namespace

bool registerTestClass(const QMetaObject& type, QObject* (*create)()) noexcept
{
    return testClasses().emplace(QString::fromLatin1(type.className()).section("::", -1), create).second;
}

void forgetUserData()
{
    for (const auto location : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation})
        QDir(QStandardPaths::writableLocation(location) + "/quarters").removeRecursively();
}

void startWithReleasedDefaults()
{
    forgetUserData();
    Settings settings;
    settings.set(setting::freePlay, true);
    for (const GameDefinition* game : catalog()) {
        if (!game->recommended.preset.empty())
            settings.set(Settings::lastPreset(*game),
                         QString::fromStdString(":/presets/" + game->id + "/classic.json"));
        settings.setOptions(*game, 0, game->options.defaults());
    }
}

QString programPath(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

CliResult runCli(const QStringList& arguments, const QByteArray& standardInput)
{
    QProcess process;
    process.start(programPath("quarters-cli"), arguments);
    process.write(standardInput);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace quarters::test

int main(int argc, char* argv[])
{
    using namespace quarters::test;
    isolateFromDesktop();
    const QTemporaryDir home;
    isolateFromUser(home);
    QApplication::setDesktopSettingsAware(false);
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("quarters");

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !testClasses().contains(wanted)) {
        qCritical("There is no test class %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, create] : testClasses()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
