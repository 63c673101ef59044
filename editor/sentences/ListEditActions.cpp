#include "editor/sentences/ListEditActions.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

ListEditActions::ListEditActions(QWidget& owner, const std::function<void(ListEdit)>& perform)
{
    const auto add = [&](const char* name, Glyph glyph, const Text& title, const QKeySequence& key) {
        QAction* action = makeToolAction(&owner, name, glyph, translated(title), key);
        const auto edit = static_cast<ListEdit>(m_actions.size());
        QObject::connect(action, &QAction::triggered, &owner, [perform, edit] { perform(edit); });
        m_actions << action;
    };
    add("moveUp", Glyph::Up, phrase("Sentences", "Move up"), Qt::ALT | Qt::Key_Up);
    add("moveDown", Glyph::Down, phrase("Sentences", "Move down"), Qt::ALT | Qt::Key_Down);
    add("duplicate", Glyph::Duplicate, phrase("Sentences", "Duplicate"), Qt::CTRL | Qt::Key_D);
    add("delete", Glyph::Bin, phrase("Sentences", "Delete"), Qt::Key_Delete);
}

void ListEditActions::offerFor(int index, int count, int most) const
{
    for (int edit = 0; edit < m_actions.size(); ++edit)
        m_actions[edit]->setEnabled(isPossible(static_cast<ListEdit>(edit), index, count, most));
}

} // namespace quarters
