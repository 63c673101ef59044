// One trigger, condition or action of the open sentence: the picture of its word, and its phrase with a
// button for each blank.
#pragma once

#include "editor/sentences/ClauseEditor.h"
#include "editor/sentences/ListEditActions.h"
#include "editor/sentences/WordButton.h"

#include <map>

namespace quarters {

class ClauseLine final : public QWidget {
public:
    ClauseLine(ClauseEditor& editor, logic::Part part, int index);

    /// Shows its clause of that sentence, which has one at its index.
    void showClauseOf(int sentence);
    /// The button of that blank. For no field or an unknown one, it is the button of the word.
    QWidget& buttonOf(const std::optional<std::string>& field) const;

private:
    QWidget* createMenuButton();
    void fillPhrase(const logic::Wording& wording, const Record& clause);
    void edit(ListEdit edit);
    void switchOff(bool isOff);

    ClauseEditor& m_editor;
    ClausePlace m_place;
    std::optional<std::pair<logic::Wording, Record>> m_shown;
    WordButton* m_word = new WordButton({}, {});
    QWidget* m_phrase = new QWidget;
    std::map<std::string, QWidget*> m_blanks;
    std::optional<ListEditActions> m_actions; ///< A trigger has none.
    QAction* m_off = nullptr;
};

} // namespace quarters
