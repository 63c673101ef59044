// Runs a check of many replays on another thread. If it takes a while, a dialog shows how far it is and can
// cancel it.
#pragma once

#include "app/store/packs/PackCheck.h"
#include "app/store/scores/Background.h"
#include "editor/shared/work/WorkPool.h"

#include <QProgressDialog>
#include <QtConcurrentRun>

namespace quarters {

/// The job takes a PackChecker::Progress. Neither `done` nor `failed` is called once the dialog, which this
/// gives, has been cancelled or has lost its parent.
template <typename Job, typename Done>
QProgressDialog* checkWithProgress(QWidget& parent, const QString& text, const Job& job, const Done& done,
                                   const FailureHandler& failed)
{
    using Result = std::invoke_result_t<Job, PackChecker::Progress>;
    QFuture<Result> work = QtConcurrent::run(workPool(), [job](QPromise<Result>& promise) {
        promise.addResult(job([&promise](int checked, int total) {
            promise.setProgressRange(0, total);
            promise.setProgressValue(checked);
            return !promise.isCanceled();
        }));
    });

    auto* dialog = new QProgressDialog(&parent);
    dialog->setObjectName("checking");
    dialog->setAutoReset(false);
    dialog->setLabelText(text);
    dialog->setRange(0, 0);
    dialog->setValue(0);
    dialog->setMinimumDuration(200);
    auto* watcher = new QFutureWatcher<Result>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, dialog, &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog, &QProgressDialog::setValue);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QObject::destroyed, [work]() mutable { work.cancel(); });
    watcher->setFuture(work);
    const auto closingFirst = [dialog](const auto& next) {
        return [dialog, next](const auto& answer) {
            if (dialog->wasCanceled())
                return;
            dialog->reset();
            dialog->deleteLater();
            next(answer);
        };
    };
    whenDone(work, dialog, closingFirst(done), closingFirst(failed));
    return dialog;
}

} // namespace quarters
