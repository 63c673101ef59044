// Says what a replay is. One that came from a file can be entered on the leaderboard from here.
#pragma once

#include "app/features/leaderboard/ReplayDriver.h"
#include "app/store/scores/Entry.h"

#include <QLineEdit>

namespace quarters {

class ReplayHeader : public QWidget {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Own, File };

    /// The title is the player's or the file's name.
    ReplayHeader(const ReplayDriver& driver, const QString& title, Source source);

signals:
    void entryRequested(const quarters::PlayedGame& game);
    void backRequested();

private:
    void describe(const Timeline& timeline, Source source);
    void addNameField(const Entrant& player);

    PlayedGame m_game;
    QLabel* m_detail = makeLabel(tr("Checking the replay…"), TextRole::Muted);
    QHBoxLayout* m_fields = new QHBoxLayout;
    QPushButton* m_enter = makePrimaryButton(tr("Add to leaderboard"));
};

} // namespace quarters
