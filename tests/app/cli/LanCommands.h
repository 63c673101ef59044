// What the tests of `host` and `join` share.
#pragma once

#include "tests/support/qt/LanProcess.h"

#include <QTemporaryDir>

namespace quarters::test {

inline QStringList hosting(const QStringList& more = {})
{
    return QStringList{"host", "--port", "0", "--player", "cautious"} + more;
}

inline QStringList joining(const QString& address)
{
    return {"join", address, "--player", "cautious"};
}

/// A command that runs the program with its data in that folder, as if at another computer.
inline QStringList atHome(const QTemporaryDir& home)
{
    return {"env", "XDG_DATA_HOME=" + home.path()};
}

inline QString scoresAt(const QTemporaryDir& home)
{
    LanProcess scores({"scores", "--csv"}, atHome(home));
    scores.exitStatus();
    return scores.output();
}

} // namespace quarters::test
