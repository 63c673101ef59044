// Chooses among a game's tables: by rule set, whether a preset still has it or not, and by category.
#pragma once

#include "app/store/presets/PresetLibrary.h"
#include "app/store/scores/Entry.h"

#include <QComboBox>

#include <optional>

namespace quarters {

class TableChooser : public QWidget {
    Q_OBJECT

public:
    struct RuleSet {
        QString title;
        std::string fingerprint;
        std::optional<Preset> preset; ///< Nothing if this version of the game cannot play the rules.
        Ranking ranking = Ranking::HighestScore;
        std::array<int, categoryCount> sizes{};
    };

    TableChooser();

    /// The presets come first, with or without scores. If the wanted table is empty and its rules
    /// have scores in another category, `preferScores` chooses that one instead.
    void offer(const GameDefinition& game, const std::vector<PresetEntry>& presets,
               const std::vector<ScoreTable>& tables, const TableKey& wanted, bool preferScores);

    const RuleSet& ruleSet() const { return m_sets[m_rules->currentIndex()]; }
    TableKey table() const;

signals:
    void chosen();

private:
    void addRuleSet(RuleSet set);
    void offerCategories(Category wanted, bool preferScores);

    std::string m_game;
    std::vector<RuleSet> m_sets;
    QComboBox* m_rules;
    QComboBox* m_categories;
};

/// A list that stays narrow however long its items are.
QComboBox* makeChoiceBox(const char* objectName, const QString& accessibleName);

} // namespace quarters
