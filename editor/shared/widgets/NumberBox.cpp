#include "editor/shared/widgets/NumberBox.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/rules/Validation.h"

#include <QRegularExpression>
#include <QToolTip>

#include <algorithm>

namespace quarters {

NumberBox::NumberBox(const Rule& rule, QWidget* parent) : QSpinBox(parent), m_rule(rule)
{
    const auto one = static_cast<int>(powerOfTen(rule.decimals));
    const bool hasNarrowRange = (rule.maximum - rule.minimum) / one < 100;
    setRange(rule.minimum, rule.maximum);
    setSingleStep(hasNarrowRange ? std::max(1, one / 10) : one);
    setSpecialValueText(translated(rule.minimumMeans));
    setAccelerated(true);
    setAccessibleName(translated(rule.label));
    makeFormInput(this);
}

QSize NumberBox::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * 16, QSpinBox::sizeHint().height()};
}

bool NumberBox::event(QEvent* event)
{
    if (announcesCommand(event) && !hasAcceptableInput() && read(text()))
        interpretText();
    return QSpinBox::event(event);
}

QString NumberBox::textFromValue(int value) const
{
    return typedNumber(m_rule, value);
}

int NumberBox::valueFromText(const QString& text) const
{
    return read(text).value_or(minimum());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    if (const auto number = read(text))
        return *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                            : QValidator::Intermediate;
    static const QRegularExpression startOfNumber(
        QStringLiteral(R"(^-?([.,]?|\d{1,3}([.,]\d{3})*[.,]\d{0,2})$)"));
    const QString typed = withoutUnit(text);
    return typed.contains(startOfNumber) || specialValueText().startsWith(typed) ? QValidator::Intermediate
                                                                                 : QValidator::Invalid;
}

void NumberBox::fixup(QString& text) const
{
    const auto number = read(text);
    if (!number)
        return;
    QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                       translated(outOfRange(m_rule, m_rule.numberText(*number))));
    text = textFromValue(std::clamp(*number, minimum(), maximum())) + suffix();
}

QString NumberBox::withoutUnit(const QString& text) const
{
    return (text.endsWith(suffix()) ? text.chopped(suffix().size()) : text).trimmed();
}

std::optional<int> NumberBox::read(const QString& text) const
{
    if (!text.isEmpty() && text == specialValueText())
        return minimum();
    // In English, "1,000" is a thousand. Only a comma that cannot group digits is taken for a decimal mark.
    QString typed = withoutUnit(text);
    bool isLocalNumber = false;
    QLocale().toDouble(typed, &isLocalNumber);
    if (isLocalNumber && !typed.startsWith(u'0'))
        typed.remove(QLocale().groupSeparator());
    const ParsedDecimal number = parseDecimal(typed.replace(u',', u'.').toStdString(), m_rule.decimals);
    return number.result == ParsedDecimal::Result::Ok ? std::optional(number.scaled) : std::nullopt;
}

QString typedNumber(const Rule& rule, int scaled)
{
    const bool usesComma = QLocale().decimalPoint() == u',';
    return QString::fromStdString(formatDecimal(scaled, rule.decimals))
        .replace(u'.', usesComma ? u',' : u'.');
}

QString helpOf(const Rule& rule)
{
    const QString help = translated(rule.help);
    return rule.kind == RuleKind::Number ? QStringLiteral("%1 (%2)").arg(help, translated(rule.rangeText()))
                                         : help;
}

} // namespace quarters
