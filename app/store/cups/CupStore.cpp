#include "app/store/cups/CupStore.h"

#include "app/formats/CupFormat.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"

#include <QCoreApplication>
#include <QDir>

namespace quarters {

namespace {

QString cupFolder()
{
    return dataFolder() + QStringLiteral("/cups");
}

} // namespace

std::vector<party::Cup> builtInCups(const GameList& games)
{
    std::vector<party::Cup> cups;
    for (const QFileInfo& file : QDir(QStringLiteral(":/cups")).entryInfoList(QDir::Files, QDir::Name))
        cups.push_back(readCup(readFile(file.filePath(), maxCupBytes), games));
    return cups;
}

std::vector<KeptCup> keptCups(const GameList& games, Problems& problems)
{
    constexpr int mostListed = 30;
    std::vector<KeptCup> cups;
    for (const QFileInfo& file :
         QDir(cupFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time).mid(0, mostListed)) {
        try {
            cups.push_back({file.filePath(), file.lastModified(),
                            readCup(readFile(file.filePath(), maxCupBytes), games)});
        } catch (const Refusal& refusal) {
            problems.push_back({{},
                                Text::literal("%1: %2")
                                    .arg(literal(file.filePath()))
                                    .arg(refusal.problems().front().withKey())});
        }
    }
    return cups;
}

QString newCupPath()
{
    // Two windows may begin a cup in the same second, and neither writes it before its first result.
    return QStringLiteral("%1/%2-%3.json")
        .arg(cupFolder(), QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-zzz"))
        .arg(QCoreApplication::applicationPid());
}

void keepCup(const QString& path, const party::Cup& cup)
{
    if (cup.entrants.empty())
        return;
    ensureFolder(cupFolder());
    writeFileAtomically(path, writeCup(cup));
}

} // namespace quarters
