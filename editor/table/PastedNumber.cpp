#include "editor/table/PastedNumber.h"

#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <cmath>
#include <limits>
#include <sstream>

namespace quarters {

namespace {

/// Removes the marks from "1,234,567". The result is empty unless they stand before every third digit.
std::string withoutGroups(std::string whole)
{
    const std::size_t first = whole.find_first_of(".,' ");
    if (first == std::string::npos)
        return whole;
    const std::size_t start = whole.find_first_not_of("+-");
    if (first == start || first > start + 3 || whole[start] == '0')
        return {};
    const char mark = whole[first];
    for (std::size_t at = first; at < whole.size(); at += 4) {
        if (whole[at] != mark || at + 4 > whole.size() || !parseWholeNumber(whole.substr(at + 1, 3)))
            return {};
    }
    std::erase(whole, mark);
    return whole;
}

/// Turns "1.234,5" or "1 234,5" into "1234.5". The result is empty if the text is no number with that mark.
std::string withPlainPoint(const std::string& number, char decimalMark)
{
    const std::size_t point = std::min(number.find(decimalMark), number.size());
    std::string plain = withoutGroups(number.substr(0, point));
    if ((plain.empty() && point > 0) || point + 1 == number.size())
        return {};
    if (point < number.size())
        plain += '.' + number.substr(point + 1);
    return parseDecimal(plain, 0).result == ParsedDecimal::Result::NotANumber ? std::string() : plain;
}

std::string withoutUnitOf(const Rule& column, const std::string& field, const Translate& translate)
{
    for (const std::string& unit : {translate(column.unit), column.unit.english()}) {
        if (!unit.empty() && field.ends_with(unit))
            return std::string(trimmed(field.substr(0, field.size() - unit.size())));
    }
    return field;
}

/// Rounds a number that has more decimals than its column.
ParsedDecimal roundedFor(const Rule& column, const std::string& number)
{
    std::istringstream digits(number);
    digits.imbue(std::locale::classic());
    double value = 0;
    digits >> value;
    constexpr double nudge = 1 + 1e-14; // A half that binary cannot hold still rounds up.
    const double scaled = std::round(value * static_cast<double>(powerOfTen(column.decimals)) * nudge);
    if (std::abs(scaled) > std::numeric_limits<int>::max())
        return {ParsedDecimal::Result::TooLarge};
    // Nearly no time for a row is the fastest fall, and must not turn into "No gravity".
    const bool wouldChangeMeaning = !column.minimumMeans.isEmpty() && scaled == column.minimum && value > 0;
    return {ParsedDecimal::Result::Ok, static_cast<int>(scaled) + (wouldChangeMeaning ? 1 : 0)};
}

} // namespace

PastedNumber pastedNumber(const std::string& field, const Rule& column, char decimalMark,
                          const Translate& translate)
{
    if (namesMinimum(field, column, translate))
        return {column.minimum};

    const std::string digits = withoutUnitOf(column, field, translate);
    std::string plain = withPlainPoint(digits, decimalMark);
    const bool hasOtherMark = plain.empty();
    if (hasOtherMark)
        plain = withPlainPoint(digits, decimalMark == '.' ? ',' : '.');

    ParsedDecimal number = parseDecimal(plain, column.decimals);
    const bool isRounded = number.result == ParsedDecimal::Result::TooPrecise;
    if (isRounded)
        number = roundedFor(column, plain);
    if (number.result == ParsedDecimal::Result::NotANumber)
        throw Refusal(phrase("Editor", "\"%1\" is not a number.").arg(excerpt(field)));
    if (number.result == ParsedDecimal::Result::TooLarge)
        throw Refusal(outOfRange(column, Text::literal(excerpt(field))));
    return {number.scaled, isRounded, hasOtherMark};
}

bool namesMinimum(const std::string& field, const Rule& column, const Translate& translate)
{
    return !column.minimumMeans.isEmpty()
        && (sameWord(field, column.minimumMeans.english())
            || sameWord(field, translate(column.minimumMeans)));
}

} // namespace quarters
