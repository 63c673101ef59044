// Picks what a party plays: any game, and any of its presets or levels. It leaves the lobby's choice alone.
#pragma once

#include "app/services/Services.h"

#include <QComboBox>

namespace quarters {

class ChoicePicker : public QWidget {
    Q_OBJECT
public:
    ChoicePicker(Services& services, const MatchPlan& current);

    /// What the lobby has in front, except that a campaign, which is made for one, gives way to free play.
    static MatchPlan firstChoice(Services& services);
    /// The same, but a campaign gives way to a preset that is made for a party.
    static MatchPlan firstChoiceForACrowd(Services& services);

signals:
    /// It has no problems.
    void chosen(const quarters::MatchPlan& plan);

private:
    void listChoices();
    void choose(int index);

    Services& m_services;
    MatchPlan m_current;
    std::vector<Preset> m_presets; ///< For each line of the list.
    QComboBox* m_games = new QComboBox;
    QComboBox* m_choices = new QComboBox;
};

} // namespace quarters
