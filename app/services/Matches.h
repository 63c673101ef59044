// The matches that are being played or watched, each by its driver. Any feature may open one.
#pragma once

#include "app/ui/play/LocalDriver.h"

namespace quarters {

class Matches : public QObject {
    Q_OBJECT

public:
    /// The plan has no problems.
    void play(const MatchPlan& plan) { play(Session(plan)); }
    /// Takes the place of any other game at this computer, except that a test play leaves a real one waiting.
    void play(Session session, const QString& keptId = {});

    /// Takes the driver over.
    void open(Driver* driver);
    /// Does nothing the second time.
    void close(Driver* driver);
    void closeAll();

    /// The newest; null if there is none.
    LocalDriver* localGame() const;

signals:
    void opened(quarters::Driver& driver);

private:
    QList<Driver*> m_open;
};

} // namespace quarters
