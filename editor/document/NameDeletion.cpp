// The part of Names.h that deletes a name. What uses a name is whatever its deletion would change.
#include "editor/document/Names.h"

#include "editor/document/StageRemoval.h"

#include <algorithm>

namespace quarters {

namespace {

/// Takes one name out of records and tables.
class NameEraser {
public:
    NameEraser(const Schema& schema, const RuleValues& values, NameOf what, std::string name)
        : m_what(what)
        , m_name(std::move(name))
    {
        const Record* record = findNamed(schema, values, what, m_name);
        if (const auto* symbol = record != nullptr ? record->find<std::string>("symbol") : nullptr)
            m_symbol = *symbol;
    }

    /// Gives false if the record cannot do without the name.
    bool eraseFrom(const Rule& list, Record& record) const
    {
        return std::ranges::all_of(fieldsOf(list, record),
                                   [&](const RecordField& field) { return eraseFrom(field, record); });
    }

    void eraseFrom(TableRow& row) const
    {
        if (m_what == NameOf::Layer && row.layer == m_name)
            row.layer.clear();
    }

    int cellsIn(const Rule& list, const Record& record) const
    {
        int cells = 0;
        for (const Rule& field : list.columns) {
            if (const auto* rows = record.find<CellGrid>(field.key); rows != nullptr && holdsCells(field))
                cells += static_cast<int>(std::ranges::count(rows->symbols(), m_symbol.front()));
        }
        return cells;
    }

private:
    bool holdsCells(const Rule& field) const { return field.kind == RuleKind::Rows && !m_symbol.empty(); }

    bool eraseFrom(const RecordField& field, Record& record) const
    {
        const auto given = record.fields.find(field.declared->key);
        if (given == record.fields.end())
            return true;
        const Rule& rule = *field.rule;
        if (auto* clauses = std::get_if<Records>(&given->second))
            return eraseFromClauses(rule, *clauses);
        if (auto* table = std::get_if<Table>(&given->second))
            std::ranges::for_each(*table, [this](TableRow& row) { eraseFrom(row); });
        if (auto* rows = std::get_if<CellGrid>(&given->second); rows != nullptr && holdsCells(rule))
            eraseCells(*rows, rule.grid.anchor);
        if (rule.nameOf != m_what || given->second != RuleValue(m_name))
            return true;

        record.fields.erase(given);
        // A thing that has lost its track stands still.
        if (rule.key == "along" && record.fields.contains("motion")
            && record.fields.at("motion") == RuleValue(std::string("track")))
            record.fields.erase("motion");
        return rule.ifAbsent != IfAbsent::IsProblem;
    }

    /// A sentence needs its trigger and an action. Of the conditions on something that no longer exists, only
    /// "none" holds, so the sentence can do without that one and can never fire with any other.
    bool eraseFromClauses(const Rule& list, Records& clauses) const
    {
        const bool areConditions = list.ifAbsent != IfAbsent::IsProblem;
        Records kept;
        for (Record clause : clauses) {
            const bool saysNone = clause.fields.contains("none");
            if (eraseFrom(list, clause))
                kept.push_back(std::move(clause));
            else if (areConditions && !saysNone)
                return false;
        }
        const bool lostAll = kept.empty() && !clauses.empty();
        clauses = std::move(kept);
        return areConditions || !lostAll;
    }

    void eraseCells(CellGrid& rows, Anchor anchor) const
    {
        const Cells cells = rows.cellsWith(m_symbol.front());
        for (const Cell cell : cells)
            rows.set(cell, CellGrid::empty);
        if (!cells.empty())
            rows = rows.cropped(anchor);
    }

    NameOf m_what;
    std::string m_name;
    std::string m_symbol; ///< Empty unless a kind with a symbol is deleted.
};

} // namespace

std::vector<NameUse> usesOf(const Schema& schema, const RuleValues& values, NameOf what,
                            const std::string& name)
{
    const NameEraser eraser(schema, values, what, name);
    const Record* own = findNamed(schema, values, what, name);
    std::vector<NameUse> uses;
    for (const Rule& rule : schema.rules) {
        const auto* records = std::get_if<Records>(&values.at(rule.key));
        for (int index = 0; records != nullptr && index < std::ssize(*records); ++index) {
            const Record& record = (*records)[index];
            Record after = record;
            const auto leadIn = what == NameOf::Layer ? StageLeadIn::of(record) : std::nullopt;
            const bool stays = eraser.eraseFrom(rule, after) && !(leadIn && leadIn->layer == name);
            if (&record != own && (!stays || after != record))
                uses.push_back({&rule, index, eraser.cellsIn(rule, record), !stays});
        }
        const auto* table = std::get_if<Table>(&values.at(rule.key));
        for (int index = 0; table != nullptr && index < std::ssize(*table); ++index) {
            TableRow after = (*table)[index];
            eraser.eraseFrom(after);
            if (after != (*table)[index])
                uses.push_back({&rule, index});
        }
    }
    return uses;
}

void deleteEverywhere(const Schema& schema, RuleValues& values, NameOf what, const std::string& name)
{
    const NameEraser eraser(schema, values, what, name);
    if (what == NameOf::Layer)
        removeStage(values, name);
    for (const Rule& rule : schema.rules) {
        if (auto* records = std::get_if<Records>(&values.at(rule.key))) {
            Records kept;
            for (Record& record : *records) {
                if (eraser.eraseFrom(rule, record))
                    kept.push_back(std::move(record));
            }
            *records = std::move(kept);
        } else if (auto* table = std::get_if<Table>(&values.at(rule.key))) {
            for (TableRow& row : *table)
                eraser.eraseFrom(row);
        }
    }
}

} // namespace quarters
