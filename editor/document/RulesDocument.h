// The rules being edited, and their history. Widgets ask it for changes and redraw from it; none of
// them holds a value of its own.
#pragma once

#include "editor/document/Cutting.h"

#include <QObject>
#include <QUndoStack>

#include <optional>
#include <set>

namespace quarters {

struct GameDefinition;

/// What a preset says beside its rules.
struct Notes {
    QString description;
    QString author;
    QString hint;
    /// The keys of their kinds, with a space between two. The last kind takes all the seats that remain.
    QString opponents;
    QString goal;
    QString scenery;

    /// One kind for each seat after the first, or none if the player chooses.
    std::vector<std::string> opponentsFor(int seats) const;

    friend bool operator==(const Notes&, const Notes&) = default;
};

class RulesDocument : public QObject {
    Q_OBJECT

public:
    /// Whether a change is an undo step of its own, or part of a drag or a run of typing.
    enum class Step : std::uint8_t { Single, Gesture };

    /// The schema outlives the document. It opens with the defaults.
    explicit RulesDocument(const Schema& schema, QObject* parent = nullptr);
    /// For the rules of a level, whose things and logic it then knows too.
    explicit RulesDocument(const GameDefinition& game, QObject* parent = nullptr);

    /// Starts afresh: these are the values and the saved ones, and there is nothing to undo.
    void open(RuleValues values, Notes notes = {});
    /// Sets the saved state, against which changes are marked and to which a rule is reset.
    void setSaved(RuleValues values, Notes notes = {});

    const Schema& schema() const { return m_schema; }
    /// Cell grids are kept without padding, so equal drawings are equal values.
    const RuleValues& values() const { return m_values; }
    template <typename Value>
    const Value& value(const Rule& rule) const
    {
        return std::get<Value>(m_values.at(rule.key));
    }
    /// The list of that key: `kinds`, `layers`, `logic` or `counters`.
    const Records& records(const std::string& key) const { return std::get<Records>(m_values.at(key)); }
    /// Null if these rules have no things and logic.
    const logic::Board* board() const { return m_board; }
    /// The things and logic as the game would play them, even if they have problems. It is null if the level
    /// has none. While a record or the board's size is out of range, it is the last one that was not.
    const logic::Program* program() const { return m_program.get(); }
    const Notes& notes() const { return m_notes; }
    const Problems& problems() const { return m_problems; }
    Problems problemsOf(const Rule& rule) const;
    /// Warnings do not prevent play. There are none while there are problems.
    const Problems& warnings() const { return m_warnings; }
    Problems warningsOf(const Rule& rule) const;

    /// Why the rule has no effect. It is empty if the rule has one, or has a problem or a warning to be
    /// mended.
    Text whyUnused(const Rule& rule) const;
    /// The unit of a table's column, which may depend on another rule.
    Text unitOf(const Rule& column) const;

    bool isChanged(const Rule& rule) const;
    bool isChanged(QString Notes::* note) const { return m_notes.*note != m_savedNotes.*note; }
    bool isModified() const;

    /// An edit also follows the game's suggestions, such as the ranking for a new goal, in the same undo
    /// step. Drawings are cut to an arena that shrinks. What was cut off comes back when the arena grows
    /// again.
    void set(const Rule& rule, RuleValue value, Step step = Step::Single);
    /// Changes several rules in one undo step. Linked rules do not follow. A drawing whose arena keeps its
    /// size also keeps what was cut off.
    void setSome(RuleValues changes, Step step = Step::Single);
    void setAll(RuleValues values, Notes notes);
    void setNote(QString Notes::* note, QString text, Step step = Step::Single);
    void reset(const Rule& rule);
    /// The next change starts a new undo step.
    void endGesture();

    /// The other of two numbers that are meant to be kept equal; null if there is none.
    const Rule* partnerOf(const Rule& rule) const;
    bool isLinked(const Rule& rule) const;
    /// Linking gives the partner this rule's value.
    void setLinked(const Rule& rule, bool linked);

    QUndoStack& history() { return m_history; }

signals:
    void changed();

private:
    class Edit;

    void push(const std::string& subject, RuleValues changes, Notes notes, Step step);
    void followSuggestions(const std::vector<Suggestion>& before, const RuleValues& edited);
    bool isChosen(const std::string& key) const;
    void removePadding(RuleValues& changes) const;
    void refresh();
    bool canBeCompiled() const;

    const Schema& m_schema;
    const logic::Board* m_board = nullptr;
    Cutter m_cutter{m_schema, m_board};
    std::shared_ptr<const logic::Program> m_program;
    std::map<std::string, Text> m_unusedRules;
    std::vector<Suggestion> m_suggestions;
    RuleValues m_uncut; ///< The values with their drawings whole. The history changes these.
    RuleValues m_values;
    Notes m_notes;
    RuleValues m_savedValues;
    Notes m_savedNotes;
    Problems m_problems;
    Problems m_warnings;
    std::set<std::string> m_unlinked;
    std::optional<std::string> m_gesture; ///< The key of the rule that the gesture changes.
    int m_stepCount = 0;
    QUndoStack m_history;
};

} // namespace quarters
