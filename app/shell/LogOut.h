// Ends the program in good order when the system asks it to, as at a log-out.
#pragma once

namespace quarters {

/// From now on SIGTERM, SIGHUP and SIGINT end every event loop, so a question that is open gets no answer.
void quitOnSignals();

} // namespace quarters
