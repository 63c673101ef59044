// The lobby's view of what is selected: a picture of it, what there is to know, and Play.
#pragma once

#include "app/features/lobby/ContinueButton.h"
#include "app/features/lobby/SeatChooser.h"
#include "app/shell/Shell.h"
#include "app/ui/cards/MedalArt.h"
#include "app/ui/play/Demo.h"
#include "editor/shared/widgets/Widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace quarters {

class ChoicePane : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePane(Shell& shell);

    ContinueButton& kept() const { return *m_kept; }
    QPushButton& playButton() const { return *m_play; }

    void showSelection();
    /// For a duel, the caption names the opponent.
    void setBestScore(const QString& text, const QString& opponent = {});
    void copyAsCode();

private:
    QWidget* makeCard();
    QWidget* makeMenuButton();
    bool isUnsolvedLevel(const Setup& setup) const;
    void showPicture();
    void showWords(const PresetEntry& entry, const MatchPlan& plan);
    void showMedals();
    void showGhosts();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    Selection& m_selection = m_services.selection;

    Playfield* m_picture = withName("demo", new Playfield(m_services.look));
    Demo* m_demo = new Demo(*m_picture);
    QLabel* m_title = withName("choice", makeLabel({}, TextRole::Heading));
    QLabel* m_goal = withName("choiceGoal", makeLabel({}));
    QLabel* m_description = withName("description", makeRemark(TextRole::Muted));
    QLabel* m_bestCaption = makeLabel({}, TextRole::Caption);
    QLabel* m_best = withName("best", makeLabel({}));
    MedalLadder* m_medals = new MedalLadder(m_services.look);
    SeatChooser* m_seats = new SeatChooser(m_services.settings);
    QComboBox* m_ghost = withName("ghost", new QComboBox);
    QPushButton* m_play = withName("play", makePrimaryButton(tr("Play")));
    ContinueButton* m_kept = new ContinueButton;
};

} // namespace quarters
