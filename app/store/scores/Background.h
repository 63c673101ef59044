// Runs jobs one after another on a thread of their own, and brings their answers back.
#pragma once

#include "gamecore/base/Problem.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace quarters {

class Background : public QObject {
public:
    /// What a job leaves to be done on this object's thread; may be empty.
    using Reply = std::function<void()>;
    using Job = std::function<Reply()>;
    using FailureHandler = std::function<void(const Problems&)>;

    Background();
    /// Waits for every job, so that nothing that was to be written is lost.
    ~Background() override;

    /// The reply, or else the failure handler, is called only if the receiver still exists.
    void run(QObject* receiver, Job job, FailureHandler onFailure);

private:
    QThreadPool m_pool;
};

} // namespace quarters
