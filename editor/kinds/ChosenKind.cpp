#include "editor/kinds/ChosenKind.h"

#include "editor/document/Names.h"

#include <algorithm>

namespace quarters {

ChosenKind::ChosenKind(RulesDocument& document, LevelCursor& cursor) : m_document(document), m_cursor(cursor)
{
    connect(&document, &RulesDocument::changed, this, &ChosenKind::follow);
    connect(&cursor, &LevelCursor::kindChanged, this, &ChosenKind::follow);
    follow();
}

const Rule& ChosenKind::field(std::string_view key) const
{
    return *findRule(listOf(m_document.schema(), NameOf::Kind)->columns, key);
}

const RuleValue& ChosenKind::valueOf(const Rule& field) const
{
    const auto given = m_record.fields.find(field.key);
    return given != m_record.fields.end() ? given->second : field.defaultValue;
}

void ChosenKind::set(const Rule& field, std::optional<RuleValue> value, Step step)
{
    if (!m_index)
        return;
    const Schema& schema = m_document.schema();
    const Rule& list = *listOf(schema, NameOf::Kind);
    RuleValues values = m_document.values();
    const auto fields
        = [&]() -> RuleValues& { return std::get<Records>(values.at(list.key))[*m_index].fields; };
    if (!value || (field.ifAbsent == IfAbsent::UseDefault && *value == field.defaultValue))
        fields().erase(field.key);
    else
        fields()[field.key] = *value;

    if (field.key == "motion" && value != RuleValue(std::string("track"))) {
        fields().erase("along");
    } else if (field.key == "motion" && !fields().contains("along")) {
        const Record dots{{{"look", std::string("dot")}}};
        if (const auto track = addNamed(schema, values, NameOf::Kind, tr("track").toStdString(), dots))
            fields()["along"] = *track;
    }
    m_document.set(list, values.at(list.key), step);
}

Text ChosenKind::rename(const std::string& name)
{
    const Schema& schema = m_document.schema();
    if (!m_index || name == m_compiled.name)
        return {};
    Text obstacle = whyNotFree(schema, m_document.values(), NameOf::Kind, name);
    if (obstacle.isEmpty()) {
        RuleValues values = m_document.values();
        renameEverywhere(schema, values, NameOf::Kind, m_compiled.name, name);
        m_document.setSome(std::move(values), Step::Gesture);
    }
    return obstacle;
}

void ChosenKind::add(const std::string& wanted, Record record)
{
    record.fields.erase("part"); // A copy is the designer's own, and no part's.
    RuleValues values = m_document.values();
    const std::string name
        = addNamed(m_document.schema(), values, NameOf::Kind, wanted, std::move(record)).value();
    m_document.setSome(std::move(values));
    m_cursor.setKind(name);
}

void ChosenKind::remove()
{
    if (!m_index)
        return;
    const int place = *m_index;
    RuleValues values = m_document.values();
    deleteEverywhere(m_document.schema(), values, NameOf::Kind, m_compiled.name);
    const std::vector<std::string> left = ownNames(m_document.schema(), values, NameOf::Kind);
    m_document.setSome(std::move(values));
    if (!left.empty())
        m_cursor.setKind(left[std::min<std::size_t>(place, left.size() - 1)]);
}

void ChosenKind::follow()
{
    const Rule& list = *listOf(m_document.schema(), NameOf::Kind);
    const Records& kinds = m_document.records(list.key);
    const auto found = std::ranges::find_if(
        kinds, [&](const Record& kind) { return nameIn(list, kind) == m_cursor.kind(); });
    const auto index
        = found != kinds.end() ? std::optional(static_cast<int>(found - kinds.begin())) : std::nullopt;
    if (index == m_index && kinds == m_kinds)
        return;
    if (index != m_index)
        m_document.endGesture();
    m_kinds = kinds;
    m_index = index;
    m_record = index ? *found : Record();
    const logic::Program* program = m_document.program();
    m_compiled = index ? program->kinds.at(program->builtInKinds() + *index) : logic::Kind();
    emit changed();
}

} // namespace quarters
