// Who is in the room: their seat, whether they are ready, their round trip, and the evening's tally.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/party/Messages.h"

#include <QTreeWidget>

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
    /// Neither, if the selected line is the host's or there is none.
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
    std::vector<Line> m_lines;
};

} // namespace quarters::lan
