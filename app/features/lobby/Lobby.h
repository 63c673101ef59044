// The first page: choose a level or a preset. Enter plays.
#pragma once

#include "app/features/lobby/ChoicePane.h"
#include "app/features/lobby/LevelBrowser.h"
#include "app/ui/look/KeyHints.h"
#include "app/ui/party/ProfileButton.h"

#include <QStackedLayout>
#include <QTimer>

namespace quarters {

class Lobby : public QWidget {
    Q_OBJECT

public:
    explicit Lobby(Shell& shell);

    /// Both are cleared whenever the choice changes.
    void setBestScore(const QString& text, const QString& opponent = {})
    {
        m_choice->setBestScore(text, opponent);
    }
    void offerKeptGames(std::vector<WaitingGame> games);

signals:
    /// The game, the level, the preset or the players have changed.
    void choiceChanged();
    void continueRequested(const QString& keptId);
    void giveUpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct HeldLetter {
        Qt::Key key = Qt::Key_unknown;
        QString text;
    };

    void layOut(Shell& shell);
    void play();
    bool handleCommandKey(const QKeyEvent& key);
    bool typeIntoFilter(const QKeyEvent& key);
    void runHeldLetter();
    void showChoice();
    void showBrowser();

    Services& m_services;
    Selection& m_selection = m_services.selection;
    LevelBrowser* m_browser = new LevelBrowser(m_services);
    ChoicePane* m_choice;
    ProfileButton* m_profile = new ProfileButton(m_services.profiles);
    QLabel* m_emptyNote = withName("nothing", makeRemark(TextRole::Muted));
    QStackedLayout* m_detailPane = new QStackedLayout;
    QWidget* m_packCommands = new QWidget;
    KeyHints* m_navigation = new KeyHints(Qt::AlignHCenter);
    QTimer m_typingPause;
    std::optional<HeldLetter> m_held;
};

} // namespace quarters
