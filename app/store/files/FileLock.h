// Makes programs take turns at reading, changing and writing one file.
#pragma once

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"

#include <QFileInfo>
#include <QLockFile>

namespace quarters {

/// For a file that cannot be written although the system gives no cause.
[[noreturn]] inline void refuseUnwritable(const QString& path)
{
    throw Refusal(phrase("Files", "Cannot write %1: %2")
                      .arg(shownPath(path))
                      .arg(phrase("Scores", "the folder is read-only or the disk is full")));
}

class FileLock {
public:
    /// Makes the file's folder, and waits up to a second for its turn. Throws a Refusal if it gets none.
    explicit FileLock(const QString& path) : m_lock(path + ".lock")
    {
        ensureFolder(QFileInfo(path).path());
        if (!m_lock.tryLock(1000))
            refuseUnwritable(path);
    }

private:
    QLockFile m_lock;
};

} // namespace quarters
