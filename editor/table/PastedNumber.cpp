#include "editor/table/PastedNumber.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace quarters {

namespace {

/// Turns "1.234,5" or "1 234,5" into "1234.5". The result is empty if the text is no number with that mark.
QString withPlainPoint(QString number, char decimalMark)
{
    static const QString pattern
        = QStringLiteral(R"(^[+-]?(\d*([%2]\d+)?([eE][+-]?\d+)?)"
                         R"(|[1-9]\d{0,2}(?<group>[%1 '’])\d{3}(\k<group>\d{3})*([%2]\d+)?)$)");
    static const QRegularExpression withPoint(pattern.arg(u",", u"."));
    static const QRegularExpression withComma(pattern.arg(u".", u","));
    const QRegularExpressionMatch match = (decimalMark == '.' ? withPoint : withComma).match(number);
    return match.hasMatch() ? number.remove(match.captured(u"group")).replace(u',', u'.') : QString();
}

QString withoutUnitOf(const Rule& column, const QString& field)
{
    for (const QString& unit : {translated(column.unit), QString::fromStdString(column.unit.english())}) {
        if (!unit.isEmpty() && field.endsWith(unit))
            return field.chopped(unit.size()).trimmed();
    }
    return field;
}

/// Rounds a number that has more decimals than its column.
ParsedDecimal roundedFor(const Rule& column, double value)
{
    constexpr double nudge = 1 + 1e-14; // A half that binary cannot hold still rounds up.
    const double scaled = std::round(value * static_cast<double>(powerOfTen(column.decimals)) * nudge);
    if (std::abs(scaled) > std::numeric_limits<int>::max())
        return {ParsedDecimal::Result::TooLarge};
    // Nearly no time for a row is the fastest fall, and must not turn into "No gravity".
    const bool wouldChangeMeaning = !column.minimumMeans.isEmpty() && scaled == column.minimum && value > 0;
    return {ParsedDecimal::Result::Ok, static_cast<int>(scaled) + (wouldChangeMeaning ? 1 : 0)};
}

} // namespace

PastedNumber pastedNumber(const std::string& field, const Rule& column, char decimalMark)
{
    if (namesMinimum(field, column))
        return {column.minimum};

    const QString digits = withoutUnitOf(column, QString::fromStdString(field));
    QString plain = withPlainPoint(digits, decimalMark);
    const bool hasOtherMark = plain.isEmpty();
    if (hasOtherMark)
        plain = withPlainPoint(digits, decimalMark == '.' ? ',' : '.');

    ParsedDecimal number = parseDecimal(plain.toStdString(), column.decimals);
    const bool isRounded = number.result == ParsedDecimal::Result::TooPrecise;
    if (isRounded)
        number = roundedFor(column, plain.toDouble());
    if (number.result == ParsedDecimal::Result::NotANumber)
        throw Refusal(phrase("Editor", "\"%1\" is not a number.").arg(excerpt(field)));
    if (number.result == ParsedDecimal::Result::TooLarge)
        throw Refusal(outOfRange(column, Text::literal(excerpt(field))));
    return {number.scaled, isRounded, hasOtherMark};
}

bool namesMinimum(const std::string& field, const Rule& column)
{
    return !column.minimumMeans.isEmpty()
        && (sameWord(field, column.minimumMeans.english())
            || sameWord(field, translated(column.minimumMeans).toStdString()));
}

} // namespace quarters
