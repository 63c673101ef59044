// Ties the members of a game's plain rules struct to their descriptions. The struct's initialisers
// are the defaults. A struct offers `static void describe(RuleList<Self>&)`, and may offer
// `Problems check() const` for rules that depend on each other, and `Problems warnings() const` for
// rules that play, but hardly as their author meant, and `Text goal() const` for how they are won.
// With `std::vector<Suggestion> suggestions() const` it names values that the editor sets for the designer.
// With `void complete(const RuleValues&)` it can derive further members once it has been read.
#pragma once

#include "gamecore/rules/Schema.h"

#include <algorithm>
#include <functional>
#include <type_traits>
#include <utility>

namespace quarters {

template <typename Row>
concept NamesLayer = requires(Row row) { row.layerName; };

template <typename Struct>
class RuleList {
public:
    /// The list of Struct::describe(), built on first use and constant from then on.
    static const RuleList& described()
    {
        static const RuleList list = [] {
            RuleList filled;
            Struct::describe(filled);
            return filled;
        }();
        return list;
    }

    /// Names the group of the rules that follow.
    void group(Text title) { m_group = std::move(title); }

    void add(int Struct::* member, Rule rule) { addPlain(RuleKind::Number, member, std::move(rule)); }
    void add(bool Struct::* member, Rule rule) { addPlain(RuleKind::Toggle, member, std::move(rule)); }
    void add(std::string Struct::* member, Rule rule) { addPlain(RuleKind::Text, member, std::move(rule)); }
    void add(Starts Struct::* member, Rule rule) { addPlain(RuleKind::Starts, member, std::move(rule)); }
    void add(NumberList Struct::* member, Rule rule) { addPlain(RuleKind::Numbers, member, std::move(rule)); }

    /// The game receives the grid padded to the size of its arena.
    void add(CellGrid Struct::* member, Rule rule)
    {
        m_readers.push_back([member](const Rule& self, const RuleValues& values, Struct& target) {
            const auto& drawing = std::get<CellGrid>(values.at(self.key));
            target.*member
                = drawing.resized(self.grid.widthIn(values), self.grid.heightIn(values), self.grid.anchor);
        });
        if (rule.palette.empty())
            rule.palette = {{"#", phrase("Rules", "Filled")}};
        append(RuleKind::Grid, m_defaults.*member, std::move(rule));
    }

    /// The choices are listed in the order of the enumerators.
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void add(Enum Struct::* member, Rule rule)
    {
        m_readers.push_back([member](const Rule& self, const RuleValues& values, Struct& target) {
            const auto& key = std::get<std::string>(values.at(self.key));
            target.*member = static_cast<Enum>(std::ranges::find(self.choices, key, &Choice::key)
                                               - self.choices.begin());
        });
        std::string key = rule.choices.at(static_cast<std::size_t>(m_defaults.*member)).key;
        append(RuleKind::Choice, std::move(key), std::move(rule));
    }

    /// A table. Row is a struct of numbers, and each column ties one of them to its description. If Row
    /// has a member `layerName`, each row may name a layer.
    template <typename Row>
    void add(std::vector<Row> Struct::* member, Rule rule,
             std::type_identity_t<std::vector<std::pair<int Row::*, Rule>>> columns)
    {
        Table defaultRows((m_defaults.*member).size());
        rule.namesLayers = NamesLayer<Row>;
        std::vector<int Row::*> fields;
        for (auto& [field, column] : columns) {
            for (std::size_t row = 0; row < defaultRows.size(); ++row)
                defaultRows[row].push_back((m_defaults.*member)[row].*field);
            column.defaultValue = Row{}.*field;
            rule.columns.push_back(std::move(column));
            fields.push_back(field);
        }
        m_readers.push_back([member, fields](const Rule& self, const RuleValues& values, Struct& target) {
            (target.*member).clear();
            for (const TableRow& numbers : std::get<Table>(values.at(self.key))) {
                Row& row = (target.*member).emplace_back();
                for (std::size_t column = 0; column < fields.size(); ++column)
                    row.*fields[column] = numbers[column];
                if constexpr (NamesLayer<Row>)
                    row.layerName = numbers.layer;
            }
        });
        append(RuleKind::Table, std::move(defaultRows), std::move(rule));
    }

    /// Declares that the rules with these keys, which have been added, have no effect while the condition
    /// holds. The editor then hides them, and gives the reason to whoever searches for them. The condition
    /// may see rules that have problems.
    void unusedIf(const std::vector<std::string_view>& keys, bool (*condition)(const Struct&),
                  const Text& reason)
    {
        const auto holds
            = [condition](const std::any& rules) { return condition(std::any_cast<const Struct&>(rules)); };
        for (const std::string_view key : keys)
            m_rules.at(std::ranges::find(m_rules, key, &Rule::key) - m_rules.begin())
                .unusedCases.push_back({holds, reason});
    }

    /// A list of records, which is empty by default. It has no member: complete() makes what it needs of it.
    void addRecords(Rule rule)
    {
        m_readers.push_back([](const Rule& /*self*/, const RuleValues& /*values*/, Struct& /*target*/) {});
        append(RuleKind::Records, Records(), std::move(rule));
    }

    /// Those that have been added so far.
    const std::vector<Rule>& rules() const { return m_rules; }

    /// Changes one member. The rule is not a cell grid, and the value is in its range.
    void assign(Struct& target, const std::string& key, const RuleValue& value) const
    {
        const auto index = std::ranges::find(m_rules, key, &Rule::key) - m_rules.begin();
        m_readers[index](m_rules[index], {{key, value}}, target);
    }

    /// The values are complete and each in range.
    Struct read(const RuleValues& values) const
    {
        Struct target;
        for (std::size_t i = 0; i < m_rules.size(); ++i)
            m_readers[i](m_rules[i], values, target);
        if constexpr (requires { target.complete(values); })
            target.complete(values);
        return target;
    }

    Schema schema() const
    {
        Schema result{.rules = m_rules};
        result.read = [](const RuleValues& values) { return std::any(described().read(values)); };
        if constexpr (requires(const Struct& filled) { filled.check(); })
            result.checkTogether = [](const RuleValues& values) { return described().read(values).check(); };
        if constexpr (requires(const Struct& filled) { filled.warnings(); }) {
            result.warnTogether
                = [](const RuleValues& values) { return described().read(values).warnings(); };
        }
        if constexpr (requires(const Struct& filled) { filled.goal(); })
            result.describeGoal = [](const RuleValues& values) { return described().read(values).goal(); };
        if constexpr (requires(const Struct& filled) { filled.suggestions(); }) {
            result.suggest
                = [](const std::any& reading) { return std::any_cast<const Struct&>(reading).suggestions(); };
        }
        return result;
    }

private:
    template <typename Value>
    void addPlain(RuleKind kind, Value Struct::* member, Rule rule)
    {
        m_readers.push_back([member](const Rule& self, const RuleValues& values, Struct& target) {
            target.*member = std::get<Value>(values.at(self.key));
        });
        append(kind, m_defaults.*member, std::move(rule));
    }

    void append(RuleKind kind, RuleValue defaultValue, Rule rule)
    {
        rule.kind = kind;
        rule.group = m_group;
        rule.defaultValue = std::move(defaultValue);
        m_rules.push_back(std::move(rule));
    }

    Struct m_defaults{};
    Text m_group;
    std::vector<Rule> m_rules;
    std::vector<std::function<void(const Rule&, const RuleValues&, Struct&)>> m_readers;
};

} // namespace quarters
