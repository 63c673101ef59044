// Shows the commands that features have offered for a place.
#pragma once

#include <QAction>
#include <QBoxLayout>

namespace quarters {

/// Each button is there only while its command is.
QBoxLayout* makeCommandButtons(const QList<QAction*>& commands);

} // namespace quarters
