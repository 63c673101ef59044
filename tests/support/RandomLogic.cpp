#include "tests/support/RandomLogic.h"

#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"

namespace quarters::test {

namespace {

/// Symbols that no game has built in.
constexpr std::string_view kindSymbols = "abcde";
constexpr int layerCount = 3;

class LogicMaker {
public:
    LogicMaker(const RuleValues& values, Random& random) : m_values(values), m_random(random) {}

    Record recordFor(const Rule& list)
    {
        Record record;
        if (list.columnsAreWords) {
            const Rule& word = m_random.pick(list.columns);
            record.fields[word.key] = valueFor(word);
        }
        for (const auto& [declared, rule] : fieldsOf(list, record)) {
            const bool isWanted = declared->ifAbsent == IfAbsent::IsProblem || m_random.chance(1, 2);
            if (isWanted && !record.fields.contains(declared->key))
                record.fields[declared->key]
                    = declared == rule ? valueFor(*rule) : randomValue(*rule, m_values, m_random);
        }
        return record;
    }

private:
    RuleValue valueFor(const Rule& field)
    {
        switch (field.kind) {
        case RuleKind::Number: // Mostly small, so that timers fire and counters are reached in a short game.
            if (m_random.chance(1, 10))
                return randomValue(field, m_values, m_random);
            return std::clamp(m_random.between(-1, field.decimals > 0 ? 2000 : 3), field.minimum,
                              field.maximum);
        case RuleKind::Toggle:
            return m_random.chance(1, 4);
        case RuleKind::Words:
            return nameFor(field);
        case RuleKind::Rows:
            return rowsFor(field);
        case RuleKind::Record:
        case RuleKind::Records: {
            Records records(field.kind == RuleKind::Record ? 1
                                                           : m_random.between(field.key == "do" ? 1 : 0, 2));
            std::ranges::generate(records, [&] { return recordFor(field); });
            return records;
        }
        default:
            return m_random.pick(field.choices).key;
        }
    }

    std::string nameFor(const Rule& field)
    {
        if (!field.choices.empty() && m_random.chance(1, 3))
            return m_random.pick(field.choices).key;
        if (field.nameOf == NameOf::Kind)
            return {m_random.pick(kindSymbols)};
        return std::to_string(m_random.below(layerCount));
    }

    CellGrid rowsFor(const Rule& field)
    {
        std::string symbols(kindSymbols);
        for (const Symbol& builtIn : field.palette)
            symbols += m_random.pick(builtIn.characters);
        const int width = m_random.between(2, 24);
        CellGrid rows(width, m_random.between(2, 20));
        for (int count = m_random.between(1, 30); count > 0; --count) {
            const int x = m_random.below(width);
            const int y = m_random.below(rows.height());
            rows.set({x, y}, m_random.pick(symbols));
        }
        return rows.cropped(field.grid.anchor);
    }

    const RuleValues& m_values;
    Random& m_random;
};

} // namespace

RuleValues withRandomLogic(const Schema& schema, RuleValues values, Random& random)
{
    // One record at a time, keeping each that leaves the whole valid.
    const auto tryRecords = [&](const std::string& key, const auto& change) {
        RuleValues changed = values;
        change(std::get<Records>(changed.at(key)), LogicMaker(values, random).recordFor(*schema.find(key)));
        if (validate(schema, changed).empty())
            values = std::move(changed);
    };
    for (const char symbol : kindSymbols)
        std::get<Records>(values.at("kinds"))
            .push_back({{{"name", std::string{symbol}}, {"symbol", std::string{symbol}}}});
    for (int layer = 0; layer < layerCount; ++layer)
        std::get<Records>(values.at("layers")).push_back({{{"name", std::to_string(layer)}}});

    for (const char* key : {"kinds", "layers", "layers", "layers"}) {
        for (std::size_t index = 0; index < std::get<Records>(values.at(key)).size(); ++index) {
            tryRecords(key, [index](Records& records, Record made) {
                for (const char* kept : {"name", "symbol"}) {
                    made.fields.erase(kept);
                    made.fields.insert(records[index].fields.extract(kept));
                }
                records[index] = std::move(made);
            });
        }
    }
    const auto append = [](Records& records, Record made) { records.push_back(std::move(made)); };
    for (int count = random.between(4, 20); count > 0; --count)
        tryRecords("logic", append);
    tryRecords("counters", append);
    for (const Rule& rule : schema.rules) {
        if (!rule.namesLayers)
            continue;
        for (TableRow& row : std::get<Table>(values.at(rule.key)))
            row.layer = random.chance(1, 3) ? std::to_string(random.below(layerCount)) : "";
    }
    return values;
}

} // namespace quarters::test
