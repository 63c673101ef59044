// What the Logic pane offers at each step. Every choice is a whole clause that is valid in this level, so a
// sentence never passes through a wrong state.
#pragma once

#include "editor/document/RulesDocument.h"
#include "gamecore/logic/Wording.h"

namespace quarters {

/// How the document's sentences read.
logic::Wording wordingOf(const RulesDocument& document);

/// The key of a clause's word. "start", "win" and "lose" count as words of their own.
std::string wordKeyOf(const Rule& words, const Record& clause);

/// One word to choose, with its clause filled in as well as can be guessed.
struct WordChoice {
    Text label;
    Text help;
    Record clause;
};

class ClauseChoices {
public:
    /// For that part of that sentence. The preferred kind fills a blank wherever it makes sense.
    ClauseChoices(const RulesDocument& document, const Record& sentence, logic::Part part,
                  std::string preferredKind = {});

    std::vector<WordChoice> words() const;
    /// The other ways to use the clause's word, and its present one: remove every door, or the door here.
    Records forms(const Record& clause) const;
    /// What a field can hold that takes a name or one of a few words.
    std::vector<Choice> choices(const Record& clause, const std::string& field) const;

    /// The declaration of the field's value. Null if the clause can have no such field.
    const Rule* ruleOf(const Record& clause, const std::string& field) const;
    /// The clause with that field changed. Another rule to set brings its own value with it.
    Record with(Record clause, const std::string& field, RuleValue value) const;

private:
    /// None if the word makes no sense in this level.
    std::optional<Record> clauseFor(const Rule& word) const;
    std::optional<RuleValue> guess(const Record& clause, const Rule& field) const;
    std::vector<Choice> kindChoices(const std::string& field) const;
    bool suits(const std::string& field, int number, const logic::Kind& kind) const;
    std::string subjectOf(const Record& clause) const;

    const RulesDocument& m_document;
    const logic::Vocabulary& m_vocabulary;
    const Rule& m_words;
    bool m_hasPlace;
    std::string m_preferredKind;
};

} // namespace quarters
