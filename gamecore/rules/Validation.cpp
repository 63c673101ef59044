#include "gamecore/rules/Validation.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

class RuleChecker {
public:
    RuleChecker(const Rule& rule, Problems& problems) : m_rule(rule), m_problems(problems) {}

    void operator()(bool /*toggle*/) {}

    void operator()(int number)
    {
        if (!isWithin(m_rule, number))
            report(outOfRange(m_rule, m_rule.numberText(number)));
    }

    void operator()(const std::string& text)
    {
        if (m_rule.kind == RuleKind::Words) {
            if (const auto length = std::ssize(charactersOf(text)); !isWithin(m_rule, length))
                report(phrase("Rules", "The number of characters must be from %1, not %2.")
                           .arg(m_rule.rangeText())
                           .arg(length));
        } else if (m_rule.kind != RuleKind::Text) {
            if (std::ranges::find(m_rule.choices, text, &Choice::key) == m_rule.choices.end()) {
                report(phrase("Rules", "\"%1\" is not one of: %2.")
                           .arg(excerpt(text))
                           .arg(joined(m_rule.choiceKeys())));
            }
        } else if (text.find_first_not_of(m_rule.alphabet) != std::string::npos) {
            report(phrase("Rules", "\"%1\" may hold only the letters %2.")
                       .arg(excerpt(text))
                       .arg(m_rule.alphabet));
        } else if (!isWithin(m_rule, std::ssize(text))) {
            report(phrase("Rules", "The number of letters must be from %1, not %2.")
                       .arg(m_rule.rangeText())
                       .arg(std::ssize(text)));
        }
    }

    void operator()(const Table& table)
    {
        if (!isWithin(m_rule, std::ssize(table))) {
            report(table.empty() ? phrase("Rules", "The table is empty. It needs at least one row.")
                                 : phrase("Rules", "The number of rows must be from %1, not %2.")
                                       .arg(m_rule.rangeText())
                                       .arg(std::ssize(table)));
            return;
        }
        for (int y = 0; y < std::ssize(table); ++y) {
            for (int x = 0; x < std::ssize(m_rule.columns); ++x)
                checkTableCell(table, {x, y});
        }
    }

    void operator()(const CellGrid& grid)
    {
        if (m_rule.kind != RuleKind::Grid) {
            if (std::max(grid.width(), grid.height()) > m_rule.maximum)
                report(doesNotFit(grid, {m_rule.maximum, m_rule.maximum}));
            return;
        }
        const std::string allowed = m_rule.symbols();
        if (const auto at = grid.symbols().find_first_not_of(allowed); at != std::string_view::npos) {
            const Cell cell{static_cast<int>(at) % grid.width(), static_cast<int>(at) / grid.width()};
            report(notInPalette(m_rule, cell));
        }
    }

    void operator()(const Starts& cells)
    {
        if (!isWithin(m_rule, std::ssize(cells)))
            report(phrase("Rules", "The number of cells must be from %1, not %2.")
                       .arg(m_rule.rangeText())
                       .arg(std::ssize(cells)));
    }

    void operator()(const NumberList& numbers)
    {
        const auto wrong
            = std::ranges::find_if(numbers, [this](int number) { return !isWithin(m_rule, number); });
        if (wrong != numbers.end())
            (*this)(*wrong);
    }

    void operator()(const Records& records)
    {
        if (!isWithin(m_rule, std::ssize(records))) {
            report(tooManyRecords(m_rule, records.size()));
            return;
        }
        for (int index = 0; index < std::ssize(records); ++index) {
            for (const Problem& problem : problemsOf(records[index]))
                m_problems.push_back(problemInRecord(m_rule, index, problem));
        }
    }

    /// Needs the rules that give the arena's size to be in range.
    void checkFitsArena(const RuleValues& values)
    {
        const RuleValue& value = values.at(m_rule.key);
        const int width = m_rule.grid.widthIn(values);
        const int height = m_rule.grid.heightIn(values);
        if (const auto* grid = std::get_if<CellGrid>(&value)) {
            if (grid->width() > width || grid->height() > height)
                report(doesNotFit(*grid, {width, height}));
        }
        const auto* starts = std::get_if<Starts>(&value);
        for (const auto& [cell, heading] : starts != nullptr ? *starts : Starts()) {
            if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height) {
                report(phrase("Rules", "Cell [%1, %2] is outside the %3×%4 arena.")
                           .arg(cell.x)
                           .arg(cell.y)
                           .arg(width)
                           .arg(height));
            }
        }
    }

private:
    static bool isWithin(const Rule& rule, std::int64_t number)
    {
        return number >= rule.minimum && number <= rule.maximum;
    }

    Problems problemsOf(const Record& record) const
    {
        if (m_rule.columnsAreWords && wordOf(m_rule, record) == nullptr)
            return {{{}, needsWord(m_rule)}};
        Problems problems;
        for (const auto& [declared, rule] : fieldsOf(m_rule, record)) {
            if (const auto given = record.fields.find(declared->key); given != record.fields.end())
                std::visit(RuleChecker(*rule, problems), given->second);
            else if (declared->ifAbsent == IfAbsent::IsProblem)
                problems.push_back({{}, phrase("Rules", "\"%1\" is missing.").arg(declared->key)});
        }
        return problems;
    }

    void checkTableCell(const Table& table, Cell cell)
    {
        const Rule& column = m_rule.columns[cell.x];
        const int number = table[cell.y][cell.x];
        if (!isWithin(column, number)) {
            report(inTableCell(cell.y, column, outOfRange(column, column.numberText(number))), cell);
        } else if (column.ascending && cell.y > 0 && number <= table[cell.y - 1][cell.x]) {
            const Text message
                = phrase("Rules", "%1 is out of order: it must be greater than the %2 above it.")
                      .arg(column.numberText(number))
                      .arg(column.numberText(table[cell.y - 1][cell.x]));
            report(inTableCell(cell.y, column, message), cell);
        }
    }

    void report(Text message, std::optional<Cell> cell = std::nullopt)
    {
        m_problems.push_back({m_rule.key, std::move(message), cell});
    }

    const Rule& m_rule;
    Problems& m_problems;
};

} // namespace

Problems problemsOfEachRule(const Schema& schema, const RuleValues& values)
{
    Problems problems;
    for (const Rule& rule : schema.rules)
        std::visit(RuleChecker(rule, problems), values.at(rule.key));

    const auto isSound = [&](const std::string& key) {
        return std::ranges::find(problems, key, &Problem::key) == problems.end();
    };
    for (const Rule& rule : schema.rules) {
        if (isSound(rule.key) && isSound(rule.grid.widthKey) && isSound(rule.grid.heightKey))
            RuleChecker(rule, problems).checkFitsArena(values);
    }
    return problems;
}

Problems validate(const Schema& schema, const RuleValues& values)
{
    Problems problems = problemsOfEachRule(schema, values);
    if (problems.empty() && schema.checkTogether)
        return schema.checkTogether(values);
    return problems;
}

Problems warningsAbout(const Schema& schema, const RuleValues& values)
{
    return schema.warnTogether ? schema.warnTogether(values) : Problems();
}

Text outOfRange(const Rule& rule, Text value)
{
    return phrase("Rules", "%1 is out of range: it must be from %2.")
        .arg(std::move(value))
        .arg(rule.rangeText());
}

Text doesNotFit(const CellGrid& drawing, Cell room)
{
    return phrase("Rules", "The drawing is %1×%2, which does not fit in %3×%4.")
        .arg(drawing.width())
        .arg(drawing.height())
        .arg(room.x)
        .arg(room.y);
}

Text notInPalette(const Rule& rule, Cell cell)
{
    return phrase("Rules", "Row %1, column %2: a cell is one of %3.")
        .arg(cell.y + 1)
        .arg(cell.x + 1)
        .arg(rule.paletteText());
}

Text tooManyRecords(const Rule& list, std::size_t count)
{
    return phrase("Rules", "The number of entries must be from %1, not %2.")
        .arg(list.rangeText())
        .arg(static_cast<std::int64_t>(count));
}

Text needsWord(const Rule& list)
{
    return phrase("Rules", "It needs one of these words: %1.").arg(joined(keysOf(list.columns)));
}

Text inRecord(const Rule& list, int index, Text message)
{
    if (list.itemName.isEmpty())
        return message;
    return phrase("Rules", "%1: %2").arg(list.itemName.arg(index + 1)).arg(std::move(message));
}

Problem problemInRecord(const Rule& list, int index, const Problem& problem)
{
    return {list.key, inRecord(list, index, problem.withKey()), Cell{0, index}, problem.plainMessage()};
}

Text inTableCell(int row, const Rule& column, Text message)
{
    return phrase("Rules", "Row %1, %2: %3").arg(row + 1).arg(column.key).arg(std::move(message));
}

} // namespace quarters
