#include "app/Launch.h"

#include "app/Arcade.h"
#include "app/CommandLine.h"
#include "app/options/Terminal.h"
#include "app/shell/LogOut.h"
#include "app/store/files/EncodingMigration.h"
#include "app/store/files/Paths.h"
#include "editor/shared/text/Translated.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

#include <iostream>

namespace quarters {

namespace {

int printAndExit(const EarlyExit& early)
{
    (early.status == 0 ? std::cout : std::cerr) << safeForTerminal(early.message.toStdString()) << '\n';
    return early.status;
}

} // namespace

int launch(int argc, char** argv, const GameList& games)
{
    QApplication::setApplicationName(QStringLiteral("quarters"));
    QApplication::setApplicationVersion(QStringLiteral(QUARTERS_VERSION));

    try {
        checkArguments(std::span(argv, argc));
    } catch (const Refusal& refusal) {
        std::cerr << safeForTerminal(refusal.what()) << '\n';
        return 1;
    }

    // QApplication needs a display, so --help and wrong usage are answered before it is made.
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word);
    auto parsed = parseCommandLine(words, games);
    if (const auto* early = std::get_if<EarlyExit>(&parsed))
        return printAndExit(*early);

    const QApplication application(argc, argv);
    // On Windows, only these arguments have the letters that the system's code page lacks.
    parsed = parseCommandLine(QApplication::arguments(), games);
    if (const auto* early = std::get_if<EarlyExit>(&parsed))
        return printAndExit(*early);

    QApplication::setDesktopFileName(QStringLiteral("quarters"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/quarters.png")));
    // The bundle carries a font beside its programs, for a system that has none.
    for (const QFileInfo& font :
         QDir(QApplication::applicationDirPath() + "/../fonts").entryInfoList({"DejaVu*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
    quitOnSignals();
    try {
        const Problems conversions = migrateEncodings(IfNoDataFolder::MakeIt);
        Arcade arcade(games, std::get<LaunchOptions>(parsed));
        if (!conversions.empty())
            arcade.shell().notify(messagesOf(conversions));
        return QApplication::exec();
    } catch (const std::exception& error) {
        std::cerr << safeForTerminal(error.what()) << '\n';
        return 1;
    }
}

} // namespace quarters
