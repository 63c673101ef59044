// The designer's kind that the cursor has chosen. The widgets of its card read it and change it through this.
#pragma once

#include "editor/document/LevelCursor.h"

namespace quarters {

class ChosenKind : public QObject {
    Q_OBJECT

public:
    using Step = RulesDocument::Step;

    ChosenKind(RulesDocument& document, LevelCursor& cursor);

    RulesDocument& document() const { return m_document; }
    /// The declaration of one of a kind's fields.
    const Rule& field(std::string_view key) const;

    /// Its place among the designer's kinds. There is none while the cursor has one of the game's own.
    std::optional<int> index() const { return m_index; }
    /// The record and the kind as the game plays it. Both are empty if none is chosen.
    const Record& record() const { return m_record; }
    const logic::Kind& compiled() const { return m_compiled; }
    /// What a field holds, or else its default.
    const RuleValue& valueOf(const Rule& field) const;

    /// Without a value, the field is left out. A thing that starts to follow a track gets one to follow.
    void set(const Rule& field, std::optional<RuleValue> value, Step step = Step::Single);
    /// Gives the reason if the name cannot be had. A run of renamings is one undo step.
    Text rename(const std::string& name);
    /// Adds a kind with those fields and a name like the wanted one, and chooses it. The list has room.
    void add(const std::string& wanted, Record record);
    void remove();

signals:
    /// Another kind is chosen, or some kind has changed. A stroke on the canvas does not cause it.
    void changed();

private:
    void follow();

    RulesDocument& m_document;
    LevelCursor& m_cursor;
    Records m_kinds;
    std::optional<int> m_index;
    Record m_record;
    logic::Kind m_compiled;
};

} // namespace quarters
