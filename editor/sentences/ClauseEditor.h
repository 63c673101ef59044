// Leads the user through a trigger, a condition or an action: first its word, and then each blank that has no
// obvious answer. Each answer changes the document at once, so stopping half way loses nothing.
#pragma once

#include "editor/document/LevelCursor.h"
#include "editor/sentences/ClauseChoices.h"
#include "editor/sentences/SentenceEdits.h"
#include "editor/sentences/SentencePopup.h"

namespace quarters {

class ClauseEditor {
public:
    /// Brings the button of a blank into view, and gives it. With no field, it is the button of the clause's
    /// word, or the one that adds such a clause.
    using AnchorFinder = std::function<QWidget&(const ClausePlace&, const std::optional<std::string>& field)>;

    /// The owner is the parent of the popups. All of these outlive the editor.
    ClauseEditor(QWidget& owner, RulesDocument& document, LevelCursor& cursor, const GameArt& art,
                 AnchorFinder anchorOf);

    RulesDocument& document() const { return m_document; }
    const GameArt& art() const { return m_art; }

    /// For a place past the last, this adds a clause or a sentence.
    void chooseWord(const ClausePlace& place);
    /// An empty field stands for the clause's form.
    void fillBlank(const ClausePlace& place, const std::string& field) { ask({place, field}); }
    /// Gives the focus to the clause's word, or to the button that adds one.
    void goTo(const ClausePlace& place) const { m_anchorOf(place, std::nullopt).setFocus(); }

private:
    struct Question {
        ClausePlace place;
        std::string field;
        /// What to ask about afterwards, while a new clause is being filled in.
        std::optional<std::vector<std::string>> further;
    };

    ClauseChoices choicesAt(const ClausePlace& place) const;
    const Record& clauseOf(const Question& question) const { return *clauseAt(m_document, question.place); }
    /// The blanks of a new clause that the user has to decide.
    std::vector<std::string> openBlanksOf(const ClausePlace& place) const;
    void askInTurn(const ClausePlace& place, std::vector<std::string> fields);

    void ask(const Question& question);
    void askForForm(const Question& question);
    void askForChoice(const Question& question, const Rule& rule);
    void askToType(const Question& question, Rule rule);
    void askForNewName(const Question& question, NameOf what);
    void answer(const Question& question, const RuleValue& value, RuleValues otherChanges = {});

    QWidget& anchorOf(const Question& question) const;
    SentencePopup& makePopup(const Text& title) const;

    QWidget& m_owner;
    RulesDocument& m_document;
    LevelCursor& m_cursor;
    const GameArt& m_art;
    AnchorFinder m_anchorOf;
};

} // namespace quarters
