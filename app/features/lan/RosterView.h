// Who is in the room: their seat, whether they are ready, their round trip, and the evening's tally.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/party/Messages.h"

#include <QTreeWidget>
#include <set>

namespace quarters::lan {

class RosterView : public QTreeWidget {
    Q_OBJECT
public:
    /// A guest, or a place among the computer players.
    struct Pick {
        std::optional<party::MemberId> guest;
        std::optional<int> computer;

        friend bool operator==(const Pick&, const Pick&) = default;
    };

    explicit RosterView(const Look& look);

    /// The seats have the colours that they have in the frame.
    void display(const party::Roster& roster, const GameDefinition& game, const Frame& frame);
    /// Sets who is in the match that is under way. It shows with the next display().
    void setPlaying(std::set<party::MemberId> members) { m_playing = std::move(members); }
    /// The pick is empty if no line is selected, or the host's is.
    Pick picked() const;

private:
    struct Line {
        Pick pick;
        party::Roster::Person person;
        QString state;
        QString roundTrip;
        bool isOwn = false;
    };

    std::vector<Line> linesOf(const party::Roster& roster, const GameDefinition& game) const;

    const Look& m_look;
    std::set<party::MemberId> m_playing;
    std::vector<Line> m_lines;
};

} // namespace quarters::lan
