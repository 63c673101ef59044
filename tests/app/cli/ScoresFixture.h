// What the tests of `submit` and `scores` share: replays to enter, and the names that are then listed.
#pragma once

#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>

namespace quarters::test {

class ScoresFixture {
protected:
    static std::string bytesIn(const QString& path) { return contentsOf(path.toStdString()); }

    /// A short game that scores, different for each seed.
    QString replayPath(int seed, Ticks ticks = 120) const
    {
        const Setup setup = setupOf(findGame(catalog(), "snake"), {"width=10", "height=10"}, seed);
        QString path = m_replays.filePath(QString("%1.qreplay").arg(seed));
        writeFileAtomically(path, writeReplay(recordedGame({.setup = setup, .lineup = {"casual"}}, ticks)));
        return path;
    }

    /// Sorted. Anything said on standard error, such as a recovery, is added, so that it cannot go unseen.
    static QStringList listedNames()
    {
        const CliResult listing = runCli({"scores", "--csv"});
        QStringList lines = listing.output.split('\n', Qt::SkipEmptyParts);
        const auto column = lines.value(0).split(',').indexOf("name");
        QStringList names = listing.errors.split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines.mid(1))
            names.push_back(line.section(',', column, column));
        names.sort();
        return names;
    }

    const QTemporaryDir& replays() const { return m_replays; }

private:
    QTemporaryDir m_replays;
};

} // namespace quarters::test
