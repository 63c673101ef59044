// The threads for work in the background. Qt's painter hands large fills to the global thread pool and waits
// for them, so long work in that pool would freeze the window.
#pragma once

#include <QCoreApplication>
#include <QThreadPool>

namespace quarters {

/// Pass this to QtConcurrent. Call it on the main thread. The application waits for the pool as it ends.
inline QThreadPool* workPool()
{
    static auto* pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

} // namespace quarters
