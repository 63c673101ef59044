#include "app/Launch.h"

#include "app/Arcade.h"
#include "app/CommandLine.h"
#include "app/shell/LogOut.h"
#include "app/store/files/Paths.h"

#include <QApplication>

#include <QDir>
#include <QFontDatabase>
#include <iostream>

namespace quarters {

int launch(int argc, char** argv, const GameList& games)
{
    QApplication::setApplicationName(QStringLiteral("quarters"));
    QApplication::setApplicationVersion(QStringLiteral(QUARTERS_VERSION));

    try {
        checkArguments(std::span(argv, argc));
    } catch (const Refusal& refusal) {
        std::cerr << refusal.what() << '\n';
        return 1;
    }

    // Before the application object, which needs a display even for --help.
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word);
    const auto parsed = parseCommandLine(words, games);
    if (const auto* early = std::get_if<EarlyExit>(&parsed)) {
        (early->status == 0 ? std::cout : std::cerr) << early->message.toStdString() << '\n';
        return early->status;
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(QStringLiteral("quarters"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/quarters.png")));
    // The bundle carries a font beside its programs, for a system that has none.
    for (const QFileInfo& font :
         QDir(QApplication::applicationDirPath() + "/../fonts").entryInfoList({"DejaVu*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
    quitOnSignals();
    try {
        Arcade arcade(games, std::get<LaunchOptions>(parsed));
        return QApplication::exec();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace quarters
