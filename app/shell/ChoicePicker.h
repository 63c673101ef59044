// Picks what a party plays: any game, and any of its presets or levels. It leaves the lobby's choice alone.
#pragma once

#include "app/shell/Shell.h"

#include <QComboBox>

#include <variant>

namespace quarters {

class ChoicePicker : public QWidget {
    Q_OBJECT
public:
    ChoicePicker(Services& services, const MatchPlan& current);

    /// Gives the lobby's selection. A campaign level is made for one player, so the free-play preset replaces
    /// it. If the selection cannot be played, this tells the user why and gives nothing.
    static std::optional<MatchPlan> firstChoice(Shell& shell);
    /// Like firstChoice(), but a campaign level is replaced by a preset that is made for a party.
    static std::optional<MatchPlan> firstChoiceForACrowd(Shell& shell);

    const MatchPlan& current() const { return m_current; }
    /// Shows a choice that was made elsewhere.
    void setCurrent(const MatchPlan& plan);

signals:
    /// The plan is valid.
    void chosen(const quarters::MatchPlan& plan);

private:
    void listChoices();
    void choose(int index);
    void chooseFirstLevelOf(const SharedPack& pack);
    void take(const GameDefinition& game, const Preset& preset);

    Services& m_services;
    MatchPlan m_current;
    /// What each line of the list stands for. A pack that has not been read has one line for all its levels.
    std::vector<std::variant<Preset, PackListing>> m_lines;
    int m_choicesMade = 0; ///< A pack that arrives after a later choice is not taken.
    QComboBox* m_games = new QComboBox;
    QComboBox* m_choices = new QComboBox;
};

} // namespace quarters
