// A level's sentences in the user's language. Each trigger, condition and action is one whole phrase with
// placeholders, so that a translation can put the words in its own order.
#pragma once

#include "gamecore/logic/Vocabulary.h"
#include "gamecore/rules/Schema.h"

#include <array>

namespace quarters::logic {

/// The three parts of a sentence.
enum class Part : std::uint8_t { When, If, Do };
inline constexpr std::array allParts{Part::When, Part::If, Part::Do};

/// The field of a sentence that holds that part.
const std::string& keyOf(Part part);
/// The one trigger, the conditions or the actions of a sentence.
const Records& clausesOf(const Record& sentence, Part part);

/// Whether a sentence, a condition or an action is switched off.
bool isOff(const Record& record);

/// The declaration of a field's value, in a clause of one of those words. Null if it can have no such field.
const Rule* valueRuleOf(const Rule& words, const Record& clause, const std::string& field);
/// Whether that field of a clause is a time, which a puzzle counts in moves or pieces.
bool isDuration(const std::string& field);

/// A trigger, a condition or an action in words.
struct Phrasing {
    /// What fills one placeholder.
    struct Blank {
        /// The field whose value it is. It is empty for a word that tells the forms of a clause apart, as
        /// "every" and "here" do.
        std::string field;
        Text text;
        std::string kind; ///< The name of the kind that it stands for, if any.
    };
    /// Gives what stands for a blank in a text. The editor uses it to mark where the pictures go.
    using Filling = std::function<Text(const Blank&)>;

    Text pattern;
    std::vector<Blank> blanks; ///< For %1, %2 and so on.
    /// What stands round the pattern. It makes a trigger of a condition, or says that the clause is off.
    Text frame = Text::literal("%1");

    Text text(const Filling& fill = &Blank::text) const;
};

class Wording {
public:
    /// The game has logic. Its schema outlives this, but the values need not. They may have problems.
    Wording(const Schema& schema, const Vocabulary& vocabulary, const RuleValues& values);

    /// A record of the rule `logic` as one line, such as "When a player touches key, remove every door".
    Text sentence(const Record& record, const Phrasing::Filling& fill = &Phrasing::Blank::text) const;
    Phrasing clause(Part part, const Record& record) const;

    /// The declaration of that part, whose columns are its words.
    const Rule& wordsOf(Part part) const;
    /// What durations count in a puzzle. It is empty in any other level, where they count seconds.
    const Text& puzzleUnit() const { return m_puzzleUnit; }

    friend bool operator==(const Wording&, const Wording&) = default;

private:
    class Filler;

    const Rule* m_sentences;
    Text m_puzzleUnit;
};

/// A designer's words, on one line.
Text asOneLine(std::string words);

} // namespace quarters::logic
