#include "editor/document/RulesDocument.h"

#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

Problems onlyAbout(const Rule& rule, Problems problems)
{
    std::erase_if(problems, [&](const Problem& problem) { return problem.key != rule.key; });
    return problems;
}

} // namespace

std::vector<std::string> Notes::opponentsFor(int seats) const
{
    const QStringList kinds = opponents.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::string> seated;
    for (int index = 0; index < seats - 1 && !kinds.isEmpty(); ++index)
        seated.push_back(kinds.value(index, kinds.last()).toStdString());
    return seated;
}

/// The one undo command. It holds only the rules that differ.
class RulesDocument::Edit final : public QUndoCommand {
public:
    Edit(RulesDocument& document, std::string subject, const RuleValues& values, Notes notes)
        : m_document(document)
        , m_subject(std::move(subject))
        , m_step(document.m_stepCount)
        , m_before{.notes = document.m_notes}
        , m_after{.notes = std::move(notes)}
    {
        for (const auto& [key, value] : values) {
            if (const RuleValue& old = document.m_uncut.at(key); old != value) {
                m_before.values.emplace(key, old);
                m_after.values.emplace(key, value);
            }
        }
    }

    bool changesNothing() const { return m_before == m_after; }
    const std::string& subject() const { return m_subject; }

    int id() const override { return 0; }
    void redo() override { apply(m_after); }

    void undo() override
    {
        m_document.endGesture();
        apply(m_before);
    }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Edit*>(other);
        if (next->m_step != m_step)
            return false;
        m_before.values.insert(next->m_before.values.begin(), next->m_before.values.end());
        for (const auto& [key, value] : next->m_after.values)
            m_after.values[key] = value;
        m_after.notes = next->m_after.notes;
        setObsolete(changesNothing());
        return true;
    }

private:
    struct State {
        RuleValues values;
        Notes notes;

        friend bool operator==(const State&, const State&) = default;
    };

    void apply(const State& state)
    {
        for (const auto& [key, value] : state.values)
            m_document.m_uncut[key] = value;
        m_document.m_notes = state.notes;
        m_document.refresh();
    }

    RulesDocument& m_document;
    std::string m_subject;
    int m_step;
    State m_before;
    State m_after;
};

RulesDocument::RulesDocument(const Schema& schema, QObject* parent) : QObject(parent), m_schema(schema)
{
    open(schema.defaults());
}

RulesDocument::RulesDocument(const GameDefinition& game, QObject* parent)
    : QObject(parent)
    , m_schema(game.rules)
    , m_board(game.board)
{
    open(m_schema.defaults());
}

void RulesDocument::open(RuleValues values, Notes notes)
{
    m_history.clear();
    m_unlinked.clear();
    m_uncut = m_cutter.tidied(std::move(values));
    m_notes = std::move(notes);
    setSaved(m_uncut, m_notes);
}

void RulesDocument::setSaved(RuleValues values, Notes notes)
{
    endGesture();
    m_savedValues = m_cutter.tidied(std::move(values));
    m_savedNotes = std::move(notes);
    refresh();
}

Problems RulesDocument::problemsOf(const Rule& rule) const
{
    return onlyAbout(rule, m_problems);
}

Problems RulesDocument::warningsOf(const Rule& rule) const
{
    return onlyAbout(rule, m_warnings);
}

Text RulesDocument::whyUnused(const Rule& rule) const
{
    const auto unused = m_unusedRules.find(rule.key);
    const bool isSound = problemsOf(rule).empty() && warningsOf(rule).empty();
    return unused != m_unusedRules.end() && isSound ? unused->second : Text();
}

Text RulesDocument::unitOf(const Rule& column) const
{
    const Rule* choice = m_schema.find(column.unitKey);
    return choice != nullptr
        ? std::ranges::find(choice->choices, value<std::string>(*choice), &Choice::key)->label
        : column.unit;
}

bool RulesDocument::isChanged(const Rule& rule) const
{
    return m_values.at(rule.key) != m_savedValues.at(rule.key);
}

bool RulesDocument::isModified() const
{
    return m_values != m_savedValues || m_notes != m_savedNotes;
}

void RulesDocument::set(const Rule& rule, RuleValue value, Step step)
{
    RuleValues changes;
    if (isLinked(rule))
        changes[partnerOf(rule)->key] = value;
    changes[rule.key] = std::move(value);
    push(rule.key, std::move(changes), m_notes, step);
}

void RulesDocument::setAll(RuleValues values, Notes notes)
{
    push({}, std::move(values), std::move(notes), Step::Single);
}

void RulesDocument::setSome(RuleValues changes, Step step)
{
    removePadding(changes);
    RuleValues values = changes;
    values.insert(m_values.begin(), m_values.end());
    values = m_cutter.cut(std::move(values));
    // What was cut off could hold things of a kind that is being deleted.
    const bool losesKind
        = m_board != nullptr && std::get<Records>(values.at("kinds")).size() < records("kinds").size();
    if (losesKind)
        changes.try_emplace("layers");
    for (auto& [key, value] : changes) {
        const Rule& rule = *m_schema.find(key);
        const RuleValue& uncut = m_uncut.at(key);
        value = values.at(key);
        if (uncut != m_values.at(key) && !losesKind
            && m_cutter.arenaSizeOf(rule, values) == m_cutter.arenaSizeOf(rule, m_values))
            value = value == m_values.at(key) ? uncut : m_cutter.withCutOffPart(rule, values, uncut);
    }
    push("some", std::move(changes), m_notes, step);
}

void RulesDocument::setNote(QString Notes::* note, QString text, Step step)
{
    Notes notes = m_notes;
    notes.*note = std::move(text);
    push({}, {}, std::move(notes), step);
}

void RulesDocument::reset(const Rule& rule)
{
    RuleValues changes{{rule.key, m_savedValues.at(rule.key)}};
    if (isLinked(rule))
        changes[partnerOf(rule)->key] = m_savedValues.at(partnerOf(rule)->key);
    push(rule.key, std::move(changes), m_notes, Step::Single);
}

void RulesDocument::endGesture()
{
    m_gesture.reset();
}

const Rule* RulesDocument::partnerOf(const Rule& rule) const
{
    const auto found = std::ranges::find_if(m_schema.rules, [&](const Rule& other) {
        return other.key == rule.keptEqualTo || other.keptEqualTo == rule.key;
    });
    return found == m_schema.rules.end() ? nullptr : &*found;
}

bool RulesDocument::isLinked(const Rule& rule) const
{
    const Rule* partner = partnerOf(rule);
    return partner != nullptr && !m_unlinked.contains(rule.key)
        && m_values.at(rule.key) == m_values.at(partner->key);
}

void RulesDocument::setLinked(const Rule& rule, bool linked)
{
    const Rule& partner = *partnerOf(rule);
    if (linked) {
        m_unlinked.erase(rule.key);
        m_unlinked.erase(partner.key);
        set(partner, m_values.at(rule.key));
    } else {
        m_unlinked.insert({rule.key, partner.key});
    }
    emit changed();
}

void RulesDocument::push(const std::string& subject, RuleValues changes, Notes notes, Step step)
{
    if (step == Step::Single || m_gesture != subject)
        ++m_stepCount;
    m_gesture = step == Step::Gesture ? std::optional(subject) : std::nullopt;

    removePadding(changes);
    std::erase_if(changes, [this](const auto& change) { return change.second == m_uncut.at(change.first); });
    const std::vector<Suggestion> before = m_suggestions;
    if (auto edit = std::make_unique<Edit>(*this, subject, changes, std::move(notes));
        !edit->changesNothing())
        m_history.push(edit.release());
    if (!subject.empty()) // A whole preset that replaces this one is taken as it is.
        followSuggestions(before, changes);
}

/// Follows the suggestions that the last edit has brought about, except for the rules that it set itself.
void RulesDocument::followSuggestions(const std::vector<Suggestion>& before, const RuleValues& edited)
{
    RuleValues changes;
    for (const Suggestion& now : m_suggestions) {
        const auto old = std::ranges::find(before, now.key, &Suggestion::key);
        if (edited.contains(now.key) || (old != before.end() && *old == now))
            continue;
        const bool wasFollowed = old != before.end() && old->value == m_values.at(now.key);
        if (!now.yieldsToChoice || (wasFollowed && !isChosen(now.key)))
            changes[now.key] = now.value;
    }
    // It has the number of the same step, so the history merges the two.
    if (auto edit = std::make_unique<Edit>(*this, std::string(), changes, m_notes); !edit->changesNothing())
        m_history.push(edit.release());
}

/// Whether the designer has set that rule by hand, in a step that is not undone.
bool RulesDocument::isChosen(const std::string& key) const
{
    for (int index = 0; index < m_history.index(); ++index) {
        const auto* edit = dynamic_cast<const Edit*>(m_history.command(index));
        if (edit != nullptr && edit->subject() == key)
            return true;
    }
    return false;
}

void RulesDocument::removePadding(RuleValues& changes) const
{
    for (auto& [key, value] : changes)
        value = m_cutter.withoutPadding(*m_schema.find(key), std::move(value), m_values.at(key));
}

void RulesDocument::refresh()
{
    m_values = m_cutter.cut(m_uncut);
    m_problems = validate(m_schema, m_values);
    m_warnings = m_problems.empty() ? warningsAbout(m_schema, m_values) : Problems();
    if (canBeCompiled()) {
        const std::any reading = m_schema.read(m_values);
        m_unusedRules = m_schema.unusedRules(reading);
        if (m_schema.suggest)
            m_suggestions = m_schema.suggest(reading);
        m_program = m_board != nullptr ? m_board->programOf(m_values) : nullptr;
    }
    emit changed();
}

bool RulesDocument::canBeCompiled() const
{
    if (m_problems.empty() || m_board == nullptr)
        return true;
    return std::ranges::none_of(problemsOfEachRule(m_schema, m_values), [this](const Problem& problem) {
        return m_schema.find(problem.key)->kind == RuleKind::Records || problem.key == m_board->shape.widthKey
            || problem.key == m_board->shape.heightKey;
    });
}

} // namespace quarters
