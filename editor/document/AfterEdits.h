// For work that follows a document, but is too slow to be done at every move of a stroke.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QTimer>

namespace quarters {

/// Does the action whenever the edits pause, for as long as its owner lives.
inline void afterEdits(const RulesDocument& document, QObject* owner, const std::function<void()>& action)
{
    auto* pause = new QTimer(owner);
    pause->setSingleShot(true);
    pause->setInterval(100);
    QObject::connect(pause, &QTimer::timeout, owner, action);
    QObject::connect(&document, &RulesDocument::changed, pause, qOverload<>(&QTimer::start));
}

} // namespace quarters
