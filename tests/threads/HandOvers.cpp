// Tells the thread sanitizer where Qt hands work and results from one thread to another. The system's Qt is
// not built with it, so it sees none of Qt's own locks, and would take every job's arguments for a race.
//
// These definitions come before the library's, and call them.
#include <QFutureWatcher>
#include <QScopeGuard>
#include <QThreadPool>
#include <QtConcurrent/qtconcurrentthreadengine.h>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

template <typename Function>
Function* original(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// Comes after whoever queued it, and before whoever waits for the pool.
class Handed final : public QRunnable {
public:
    Handed(QThreadPool* pool, QRunnable* job) : m_pool(pool), m_job(job) { __tsan_release(this); }

    void run() override
    {
        __tsan_acquire(this);
        if (m_pool->maxThreadCount() == 1) // Then it also comes after the job before it.
            __tsan_acquire(m_pool);
        const bool isOurs = m_job->autoDelete();
        m_job->run();
        if (isOurs)
            delete m_job;
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_job;
};

char mapsEnd = 0; ///< Stands for the barrier at which the threads of a map meet.

} // namespace

void QThreadPool::start(QRunnable* runnable, int priority)
{
    original<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(
        this, new Handed(this, runnable), priority);
}

bool QThreadPool::tryStart(QRunnable* runnable)
{
    auto* handed = new Handed(this, runnable);
    const bool hasStarted
        = original<bool(QThreadPool*, QRunnable*)>("_ZN11QThreadPool8tryStartEP9QRunnable")(this, handed);
    if (!hasStarted)
        delete handed;
    return hasStarted;
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

/// Each thread of a map asks this after each block of its work.
bool QtConcurrent::ThreadEngineBase::isCanceled()
{
    __tsan_release(&mapsEnd);
    return original<bool(ThreadEngineBase*)>("_ZN12QtConcurrent16ThreadEngineBase10isCanceledEv")(this);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_acquire(&mapsEnd);
    __tsan_release(d);
    original<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase14reportFinishedEv")(this);
}

void QFutureInterfaceBase::waitForFinished()
{
    // It leaves by an exception if the job threw one.
    const auto afterwards = qScopeGuard([this] { __tsan_acquire(d); });
    original<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase15waitForFinishedEv")(this);
}

void QFutureWatcherBase::waitForFinished()
{
    futureInterface().waitForFinished();
}

/// Whoever lets go last deletes the results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(d);
    const bool isStillHeld
        = original<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv")(this);
    if (!isStillHeld)
        __tsan_acquire(d);
    return isStillHeld;
}

/// QProcess starts its child in the parent's own memory. The sanitizer takes every clone() for a fork, so it
/// would tidy up for the child in the parent's books, and fail its own checks. This gives the child a copy.
extern "C" int cloneWithCopiedMemory(int (*run)(void*), void* stack, int flags, void* argument, int* parentId,
                                     void* threadStorage, int* childId) asm("clone");
extern "C" decltype(cloneWithCopiedMemory) sanitizersClone asm("__interceptor_clone");

int cloneWithCopiedMemory(int (*run)(void*), void* stack, int flags, void* argument, int* parentId,
                          void* threadStorage, int* childId)
{
    return sanitizersClone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parentId, threadStorage,
                           childId);
}
