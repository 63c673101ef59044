// The commands that move, duplicate and delete a sentence or a clause.
#pragma once

#include "editor/sentences/SentenceEdits.h"

#include <QAction>
#include <QWidget>

namespace quarters {

class ListEditActions {
public:
    /// The actions belong to the owner, and their keys work while the focus is inside it.
    ListEditActions(QWidget& owner, const std::function<void(ListEdit)>& perform);

    /// In the order of ListEdit.
    const QList<QAction*>& all() const { return m_actions; }
    /// Enables those that are possible for that item of a list.
    void offerFor(int index, int count, int most) const;

private:
    QList<QAction*> m_actions;
};

} // namespace quarters
