// Threads to lend to gamecore, which starts none of its own.
#pragma once

#include <QThread>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

namespace quarters {

/// Leaves a core for the window and the rest of the computer, if there are several.
inline int allCoresButOne()
{
    return std::max(1, QThread::idealThreadCount() - 1);
}

/// Gives a function that calls a job with each number below the count, side by side, and waits for them all.
/// The first runs on the caller's thread.
inline auto sideBySide(int count)
{
    auto pool = std::make_shared<QThreadPool>();
    pool->setMaxThreadCount(count);
    return [pool, count](const std::function<void(int)>& job) {
        std::vector<QFuture<void>> others;
        for (int thread = 1; thread < count; ++thread)
            others.push_back(QtConcurrent::run(&*pool, [&job, thread] { job(thread); }));
        job(0);
        for (QFuture<void>& other : others)
            other.waitForFinished();
    };
}

} // namespace quarters
