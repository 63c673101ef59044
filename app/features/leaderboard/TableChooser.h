// Chooses among a game's tables: by rule set, whether a preset still has it or not, and by category.
#pragma once

#include "app/features/leaderboard/RuleSets.h"

#include <QComboBox>
#include <QStringListModel>

namespace quarters {

class TableChooser : public QWidget {
    Q_OBJECT

public:
    TableChooser();

    /// If the wanted table is empty and its rules have scores in another category, `preferScores` chooses
    /// that one instead.
    void offer(SharedRuleSets sets, const TableKey& wanted, bool preferScores);

    const RuleSet& ruleSet() const { return m_sets->at(m_rules->currentIndex()); }
    TableKey table() const;

signals:
    void chosen();

private:
    void offerCategories(Category wanted, bool preferScores);

    std::string m_game;
    SharedRuleSets m_sets;
    QStringListModel m_titles;
    QComboBox* m_rules;
    QComboBox* m_categories;
};

/// A list that stays narrow however long its items are, and quick however many.
QComboBox* makeChoiceBox(const char* objectName, const QString& accessibleName);

} // namespace quarters
