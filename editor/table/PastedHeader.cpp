#include "editor/table/PastedHeader.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

namespace {

/// The title is a name, and perhaps a unit on a second line. That unit, or any in brackets, may follow the
/// name.
bool headingMatches(std::string_view heading, std::string_view title)
{
    const auto squeezed = [](std::string_view words) {
        std::string letters = folded(withoutInvisibles(words));
        std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\n'; });
        return letters;
    };
    return squeezed(heading) == squeezed(title)
        || squeezed(heading.substr(0, heading.find_first_of("([")))
        == squeezed(title.substr(0, title.find('\n')));
}

std::optional<int> columnCalled(std::string_view heading, const Rule& rule, const Fields& shownLabels)
{
    for (int x = 0; x < std::ssize(rule.columns); ++x) {
        const Rule& column = rule.columns[x];
        const std::string unit = '\n' + column.unit.english();
        if (headingMatches(heading, column.key + unit)
            || headingMatches(heading, column.label.english() + unit)
            || (x < std::ssize(shownLabels) && headingMatches(heading, shownLabels[x])))
            return x;
    }
    return std::nullopt;
}

/// Whether the headings are only other words for the table's own columns, in their order, as in "From" and
/// "Milliseconds".
bool followsTheTable(const FieldColumns& named, const Rule& rule)
{
    for (int x = 0; x < std::ssize(named); ++x) {
        if (named[x].value_or(x) != x)
            return false;
    }
    return named.size() == rule.columns.size();
}

} // namespace

FieldColumns columnsFrom(int first, const Rule& rule)
{
    FieldColumns columns;
    for (int x = first; x < std::ssize(rule.columns); ++x)
        columns.emplace_back(x);
    return columns;
}

int knownHeadingsIn(const Fields& fields, const Rule& rule, const Fields& shownLabels)
{
    return static_cast<int>(std::ranges::count_if(fields, [&](const std::string& field) {
        return columnCalled(field, rule, shownLabels).has_value();
    }));
}

FieldColumns columnsUnder(const Fields& header, const Rule& rule, const Fields& shownLabels,
                          std::vector<Text>& remarks)
{
    FieldColumns columns;
    std::vector<bool> isTaken(rule.columns.size());
    for (const std::string& heading : header) {
        const std::optional<int> x = columnCalled(heading, rule, shownLabels);
        columns.push_back(x && !isTaken[*x] ? x : std::nullopt);
        if (x)
            isTaken[*x] = true;
    }
    if (std::count(isTaken.begin(), isTaken.end(), true) == 0)
        return columnsFrom(0, rule);

    const bool goesByPlace = followsTheTable(columns, rule);
    for (int x = 0; x < std::ssize(header); ++x) {
        if (columns[x])
            continue;
        const std::string heading = header[x].empty() ? std::to_string(x + 1) : excerpt(header[x]);
        remarks.push_back(goesByPlace ? phrase("Editor", R"(Column "%1" was taken for "%2".)")
                                            .arg(heading)
                                            .arg(rule.columns[x].label)
                                      : phrase("Editor", "Column \"%1\" was left out.").arg(heading));
    }
    return goesByPlace ? columnsFrom(0, rule) : columns;
}

} // namespace quarters
