#include "app/store/scores/ResultTexts.h"

#include "editor/shared/text/Translated.h"

#include <QStringList>

#include <algorithm>

namespace quarters {

namespace {

Text valueWithUnit(const Rule& rule, const RuleValue& value)
{
    const int* number = std::get_if<int>(&value);
    if (number == nullptr || rule.unit.isEmpty() || (*number == rule.minimum && !rule.minimumMeans.isEmpty()))
        return rule.valueText(value);
    return Text::literal("%1 %2")
        .arg(rule.valueText(value))
        .arg(rule.decimals == 0 ? rule.unit.count(*number) : rule.unit);
}

} // namespace

QString tallyText(const Tally& tally)
{
    const Text words = phrase("Scores", "%1 won, %2 drawn, %3 lost");
    return translated(words.arg(tally.wins).arg(tally.draws).arg(tally.losses));
}

QString categoryTitle(Category category)
{
    const std::array titles{phrase("Scores", "Ordinary games"), phrase("Scores", "Chosen seed"),
                            phrase("Scores", "Computer players"), phrase("Scores", "Test plays")};
    return translated(titles.at(static_cast<std::size_t>(category)));
}

QString breakOffText(const Entry& entry, const GameDefinition& game)
{
    if (!entry.isBrokenOff())
        return {};
    QStringList scores;
    QStringList lost;
    for (const SeatAtBreak& seat : entry.seatsAtBreak) {
        scores << seat.player.shownName(game) + " (" + translated(Text::number(seat.score)) + ')';
        if (seat.wasLost)
            lost << seat.player.shownName(game);
    }
    const Text words = lost.isEmpty() ? phrase("Scores", "Broken off at %1.")
                                      : phrase("Scores", "Broken off at %1. The connection to %2 was lost.");
    return translated(words.arg(literal(scores.join(", "))).arg(literal(lost.join(", "))));
}

QStringList differencesOf(const Schema& schema, const RuleValues& rules, const RuleValues& base)
{
    QStringList differences;
    for (const Rule& rule : schema.rules) {
        if (const RuleValue& value = rules.at(rule.key); !rule.isSame(value, base.at(rule.key)))
            differences.push_back(
                translated(phrase("Scores", "%1: %2").arg(rule.label).arg(valueWithUnit(rule, value))));
    }
    return differences;
}

QString rulesSummary(const Schema& schema, const RuleValues& rules)
{
    const QStringList differences = differencesOf(schema, rules, schema.defaults());
    return differences.isEmpty() ? translated(phrase("Scores", "The standard rules."))
                                 : differences.join(u"  ·  ");
}

} // namespace quarters
