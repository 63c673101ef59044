#include "gamecore/games/snake/SokobanTitles.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters::snake {

namespace {

using SomeLines = std::span<const std::string_view>;

constexpr std::size_t longestTitle = 80;

std::string_view withoutCommentMarks(std::string_view line)
{
    line.remove_prefix(std::min(line.find_first_not_of(";#=*-/` \t"), line.size()));
    return line.substr(0, line.find_last_not_of(";#=*-/` \t") + 1);
}

/// What stands before the colon of a line such as "Title: The cellar". Empty for any other line.
std::string fieldNameOf(std::string_view line)
{
    line = withoutCommentMarks(line);
    const std::size_t colon = line.find(':');
    return colon < line.find_first_of("0123456789") ? folded(line.substr(0, colon)) : std::string();
}

std::string_view fieldIn(SomeLines lines, std::string_view name)
{
    const auto found = std::ranges::find(lines, name, fieldNameOf);
    if (found == lines.end())
        return {};
    // One author is copied to every level, so a field's length is limited.
    const std::string_view value = trimmed(found->substr(found->find(':') + 1));
    const std::vector<std::string_view> characters = charactersOf(value);
    return characters.size() > longestTitle ? value.substr(0, characters[longestTitle].data() - value.data())
                                            : value;
}

/// The lines up to the first blank one.
SomeLines firstParagraphOf(SomeLines lines)
{
    return {lines.begin(), std::ranges::find(lines, std::string_view())};
}

/// The last lines that are not blank, back to a blank one or to the end of a comment.
SomeLines lastParagraphOf(SomeLines lines)
{
    while (!lines.empty() && lines.back().empty())
        lines = lines.first(lines.size() - 1);
    const auto isBreak
        = [](std::string_view line) { return line.empty() || fieldNameOf(line) == "comment-end"; };
    return lines.last(std::ranges::find_if(lines.rbegin(), lines.rend(), isBreak) - lines.rbegin());
}

/// A field, a solution, a line of prose or a code fence is no title.
bool canBeTitle(std::string_view line)
{
    const std::string_view words = withoutCommentMarks(line);
    return words.find_first_not_of("lurdLURD") != std::string_view::npos && !line.starts_with('`')
        && charactersOf(words).size() <= longestTitle && fieldNameOf(line).empty();
}

/// "; 12 'The cellar'" has the title "The cellar". A number alone is none.
std::string_view titleOf(std::string_view line)
{
    line = withoutCommentMarks(line);
    const std::string_view words = line.substr(std::min(line.find_first_not_of("0123456789. "), line.size()));
    const bool isQuoted = words.size() > 2 && words.front() == words.back()
        && (words.front() == '\'' || words.front() == '"');
    if (isQuoted)
        return trimmed(words.substr(1, words.size() - 2));
    return words.empty() ? words : line;
}

/// Above a level, the nearest line is its title. Below it, only a comment can be. A line that touches the
/// level goes before one that does not.
std::string_view bareTitleIn(SomeLines above, SomeLines below)
{
    const SomeLines heading = lastParagraphOf(above);
    const auto nearest = std::ranges::find_if(heading.rbegin(), heading.rend(), canBeTitle);
    const bool hasHeading = nearest != heading.rend();
    const bool hasCaption = !below.empty() && below.front().starts_with(';') && canBeTitle(below.front());
    if (hasCaption && (!hasHeading || above.back().empty()))
        return titleOf(below.front());
    return hasHeading ? titleOf(*nearest) : std::string_view();
}

/// What a file has below each level. The lines after its last level show that.
enum class BelowLevels : std::uint8_t { Nothing, Comments, Fields };

BelowLevels habitShownBy(SomeLines afterLastLevel)
{
    if (!fieldIn(afterLastLevel, "title").empty())
        return BelowLevels::Fields;
    return firstParagraphOf(afterLastLevel).empty() ? BelowLevels::Nothing : BelowLevels::Comments;
}

/// How many of the lines between two levels speak of the upper one.
std::size_t linesOfUpperLevel(SomeLines gap, BelowLevels habit)
{
    if (habit == BelowLevels::Fields) { // Only a heading without fields is left for the next level.
        const SomeLines heading = lastParagraphOf(gap);
        const auto isField = [](std::string_view line) { return !fieldNameOf(line).empty(); };
        return std::ranges::any_of(heading, isField) ? gap.size() : heading.data() - gap.data();
    }
    const std::size_t touching = firstParagraphOf(gap).size();
    return touching < gap.size() || habit == BelowLevels::Comments ? touching : 0;
}

} // namespace

void readTitles(std::span<const TextLines> gaps, std::span<SokobanBoard> boards)
{
    // The file's own author stands at its top, apart from what is said of the first level.
    const SomeLines top = gaps.front();
    const bool isTopOfFirstLevel = !top.empty() && !top.back().empty();
    const std::string_view authorOfAll
        = fieldIn(top.first(top.size() - (isTopOfFirstLevel ? lastParagraphOf(top).size() : 0)), "author");
    const BelowLevels habit = habitShownBy(gaps.back());
    SomeLines above = top;
    for (std::size_t index = 0; index < boards.size(); ++index) {
        const SomeLines gap = gaps[index + 1];
        const SomeLines below = index + 1 == boards.size() ? gap : gap.first(linesOfUpperLevel(gap, habit));
        const auto field = [&](std::string_view name, std::string_view otherwise) {
            for (const SomeLines lines : {below, lastParagraphOf(above)}) {
                if (const std::string_view value = fieldIn(lines, name); !value.empty())
                    return value;
            }
            return otherwise;
        };
        boards[index].title = field("title", bareTitleIn(above, below));
        boards[index].author = field("author", authorOfAll);
        above = gap.subspan(below.size());
    }
}

} // namespace quarters::snake
