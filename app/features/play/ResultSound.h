// Sounds the end of a match between rivals, as a win or a loss for the people at this computer. The game
// cannot, since it does not know whose seats are theirs, or that somebody has resigned.
#pragma once

#include "app/ui/play/Driver.h"

namespace quarters {

class ResultSound : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the driver.
    explicit ResultSound(Driver& driver);

signals:
    void sounded(const quarters::Events& tune);

private:
    void followDriver();

    Driver& m_driver;
    Driver::Phase m_phase;
};

} // namespace quarters
