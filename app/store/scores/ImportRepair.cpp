#include "app/store/scores/ImportRepair.h"

#include "app/formats/RulesJson.h"
#include "app/store/scores/EntryRows.h"
#include "app/store/scores/RowChecksums.h"

#include <algorithm>

namespace quarters {

namespace {

bool areRulesOf(const Setup& setup, const std::string& json)
try {
    return rulesFromJson(setup.game->rules, parseJson(json)) == setup.rules;
} catch (const Refusal&) {
    return false;
}

bool mendRuleSet(sql::Connection& database, const CheckedRow& ruleSet, const Setup& setup)
{
    const auto ranking = static_cast<int>(setup.format().ranking);
    const QVariant rules
        = database.value("SELECT rules FROM rule_sets WHERE id = ? AND ranking = ?", {ruleSet.id, ranking});
    if (areRulesOf(setup, rules.toString().toStdString()) && !isDamagedRow(database, ruleSet))
        return false;
    database.run("UPDATE rule_sets SET rules = ?, ranking = ? WHERE id = ?",
                 {compactJson(rulesToJson(setup.game->rules, setup.rules)).c_str(), ranking, ruleSet.id});
    acceptAsWhole(database, ruleSet);
    return true;
}

} // namespace

bool mendEntry(sql::Connection& database, const Entry& stored, const PlayedGame& game)
{
    updateChecksums(database); // The rows that this import has just added are not damaged.
    const MatchPlan& plan = game.replay.plan;
    const QVariant ruleSet = ruleSetId(database, TableKey::of(plan));
    const bool mendsRules = mendRuleSet(database, {CheckedRow::Table::RuleSets, ruleSet}, plan.setup);

    const Entries results = game.results();
    const int seat = stored.player.seat;
    const auto result
        = std::ranges::find(results, seat, [](const Entry& entry) { return entry.player.seat; });
    const CheckedRow row{CheckedRow::Table::Entries, stored.id};
    const bool isDamaged = isDamagedRow(database, row);
    if (isDamaged) { // Two whole copies of one play may differ in these, so only damage replaces them.
        database.run("UPDATE entries SET (company, computer, outcome, place) = (?, ?, ?, ?) WHERE id = ?",
                     {static_cast<int>(categoryOf(plan, seat)), result->player.computer,
                      static_cast<int>(result->outcome), result->place, stored.id});
    }
    const qint64 replay = database.value("SELECT replay FROM entries WHERE id = ?", {stored.id}).toLongLong();
    const QVariantList values{ruleSet,
                              result->seats,
                              qint64{result->score},
                              result->level,
                              qint64{result->ticks},
                              qint64{result->moves},
                              result->isHinted,
                              meritOf(*result, plan.setup.format().ranking, replay)};
    const QSqlQuery update = database.run(
        QString("UPDATE entries SET %1 = %2 WHERE %1 != %2 AND id = ?")
            .arg("(rule_set, seats, score, level, ticks, moves, hinted, merit)", "(?, ?, ?, ?, ?, ?, ?, ?)"),
        values + values + QVariantList{stored.id});
    const bool mendsResult = update.numRowsAffected() > 0;
    acceptAsWhole(database, row);
    return mendsRules || isDamaged || mendsResult;
}

} // namespace quarters
