// Who is in the room: their seat and team, whether they are ready, their round trip, and the evening's tally.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/party/MemberRoom.h"

#include <QTreeWidget>

namespace quarters::lan {

class RosterView : public QTreeWidget {
    Q_OBJECT
public:
    struct Line {
        std::optional<party::MemberId> guest;
        std::optional<int> computer;  ///< Its place among the computer players.
        party::Roster::Person person; ///< Its number is 0 for a member who only watches.
        QString state;
        QString roundTrip;
        bool isOwn = false;
    };

    explicit RosterView(const Look& look);

    void display(const party::MemberRoom& room);
    std::vector<Line> picked() const;

private:
    static QString stateOf(const party::MemberRoom& room, const party::Roster::Member& member, int place);
    static std::vector<Line> linesOf(const party::MemberRoom& room);
    void showLine(QTreeWidgetItem& item, const Line& line) const;

    const Look& m_look;
    std::vector<Line> m_lines;
};

} // namespace quarters::lan
