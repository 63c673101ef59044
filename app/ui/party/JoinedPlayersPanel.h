// Shows who has joined at this computer and which controls are free. While it is on screen, a press of one of
// those joins.
#pragma once

#include "app/ui/party/JoinedPlayers.h"
#include "editor/shared/widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QTimer>

namespace quarters {

class JoinedPlayersPanel : public QWidget {
    Q_OBJECT
public:
    enum class Owner : std::uint8_t {
        JoinsToo,
        IsElsewhere, ///< The page has its own place for the one at the first keys, who may also be working it
                     ///< by gamepad. A key has to be held to join.
    };

    JoinedPlayersPanel(JoinedPlayers& joined, Owner owner);

    /// Whose keys are listened for.
    void setGame(const GameDefinition& game);

signals:
    /// The focus should go back to the page's next step.
    void doneTyping();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPeople();
    void addRow(const JoinedPlayers::Person& person, int place);
    QComboBox* makeNameBox(const JoinedPlayers::Person& person);
    bool takePad(int pad, PadButton button);

    JoinedPlayers& m_joined;
    Owner m_owner;
    const GameDefinition* m_game = nullptr;
    QTimer m_holding; ///< Runs while a key of m_heldSet is down.
    int m_heldSet = 0;
    QWidget* m_rows = new QWidget;
    QLabel* m_invitation = withName("invitation", makeRemark(TextRole::Muted));
    QCheckBox* m_twoKeys = withName("twoKeys", new QCheckBox(tr("Steer with two keys each")));
};

} // namespace quarters
