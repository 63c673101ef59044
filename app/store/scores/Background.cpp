#include "app/store/scores/Background.h"

#include <QPointer>

namespace quarters {

Background::Background()
{
    m_pool.setMaxThreadCount(1);
}

Background::~Background()
{
    m_pool.waitForDone();
}

void Background::run(QObject* receiver, Job job, FailureHandler onFailure)
{
    m_pool.start(
        [this, receiver = QPointer(receiver), job = std::move(job), onFailure = std::move(onFailure)] {
            Reply reply;
            try {
                reply = job();
            } catch (const Refusal& refusal) {
                reply = [onFailure, problems = refusal.problems()] { onFailure(problems); };
            } catch (const std::exception& error) {
                reply = [onFailure, cause = Text::literal(error.what())] { onFailure({{.message = cause}}); };
            }
            QMetaObject::invokeMethod(
                this,
                [receiver, reply = std::move(reply)] {
                    if (receiver && reply)
                        reply();
                },
                Qt::QueuedConnection);
        });
}

} // namespace quarters
