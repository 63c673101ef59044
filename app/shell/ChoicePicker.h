// Picks what a party plays: any game, and any of its presets or levels. It leaves the lobby's choice alone.
#pragma once

#include "app/services/Services.h"

#include <QComboBox>

namespace quarters {

class ChoicePicker : public QWidget {
    Q_OBJECT
public:
    ChoicePicker(Services& services, const MatchPlan& current);

    /// Gives the lobby's selection. A campaign level is made for one player, so the free-play preset replaces
    /// it.
    static MatchPlan firstChoice(Services& services);
    /// Like firstChoice(), but a campaign level is replaced by a preset that is made for a party.
    static MatchPlan firstChoiceForACrowd(Services& services);

signals:
    /// The plan is valid.
    void chosen(const quarters::MatchPlan& plan);

private:
    void listChoices();
    void choose(int index);

    Services& m_services;
    MatchPlan m_current;
    std::vector<Preset> m_presets; ///< One preset for each line of the list.
    QComboBox* m_games = new QComboBox;
    QComboBox* m_choices = new QComboBox;
};

} // namespace quarters
