#include "app/features/lan/RosterView.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/party/Sides.h"

#include <QHeaderView>

namespace quarters::lan {

namespace {

constexpr int seatColumn = 0;
constexpr int nameColumn = 1;
constexpr int stateColumn = 2;
constexpr int teamColumn = 5;

} // namespace

RosterView::RosterView(const Look& look) : m_look(look)
{
    setObjectName("roster");
    setAccessibleName(tr("Who is in the room"));
    setRootIsDecorated(false);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setHeaderLabels({{}, tr("Name"), {}, tr("Round trip"), tr("Wins"), tr("Team")});
    header()->moveSection(teamColumn, stateColumn);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(zoomed(24));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
}

QString RosterView::stateOf(const party::MemberRoom& room, const party::Roster::Member& member, int place)
{
    if (member.isAway)
        return tr("Link down");
    if (member.people.empty())
        return tr("Watching");
    for (int seat = 0; room.isPlaying() && seat < room.match()->match().format().seats; ++seat) {
        const party::Begin::Seat& taken = room.match()->begin().seats[seat];
        if (taken.member == member.id && taken.place == place && !room.match()->match().hasLeft(seat))
            return tr("Playing");
    }
    const party::Roster::Person& person = member.people[place];
    if (!person.seat)
        return person.isBenched ? tr("Benched") : tr("Next time");
    return member.isReady ? tr("Ready") : tr("Not ready");
}

std::vector<RosterView::Line> RosterView::linesOf(const party::MemberRoom& room)
{
    const party::Roster& roster = room.roster();
    std::vector<Line> lines;
    for (const party::Roster::Member& member : roster.members) {
        const bool isHost = member.id == party::hostId;
        for (int place = 0; place < std::max<std::ptrdiff_t>(1, std::ssize(member.people)); ++place) {
            lines.push_back({.guest = isHost ? std::nullopt : std::optional(member.id),
                             .person = member.people.empty()
                                 ? party::Roster::Person{.name = member.name, .color = Color::Muted}
                                 : member.people[place],
                             .state = stateOf(room, member, place),
                             .roundTrip = isHost ? tr("Host") : tr("%L1 ms").arg(member.roundTripMs),
                             .isOwn = member.id == roster.you});
        }
    }
    for (int place = 0; const party::Roster::Person& computer : roster.computers) {
        const PlayerKind* kind = room.choice().game->findPlayer(computer.name);
        const QString unseated = computer.isBenched ? tr("Benched") : tr("No seat");
        lines.push_back({{}, place++, computer, computer.seat ? tr("Ready") : unseated, tr("Computer")});
        lines.back().person.name = kind != nullptr ? translated(kind->label).toStdString() : std::string();
    }
    return lines;
}

void RosterView::display(const party::MemberRoom& room)
{
    // The items stay, so that the selection and the scrolling do.
    const std::vector<Line> before = picked();
    m_lines = linesOf(room);
    while (topLevelItemCount() > std::ssize(m_lines))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; const Line& line : m_lines) {
        showLine(*(row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this)), line);
        ++row;
    }
    setColumnHidden(teamColumn, std::ranges::all_of(m_lines, [](const Line& line) {
                        return line.person.team == party::noTeam;
                    }));
    // Another may have moved up into a selected line, and must not be removed in its place.
    const auto whoIs = [](const Line& line) { return std::pair(line.guest, line.person.number); };
    if (!std::ranges::equal(before, picked(), {}, whoIs, whoIs))
        clearSelection();
    viewport()->update();
}

void RosterView::showLine(QTreeWidgetItem& item, const Line& line) const
{
    const party::Roster::Person& person = line.person;
    const QStringList texts{person.seat ? QString::number(*person.seat + 1) : QString(),
                            QString::fromStdString(person.name),
                            line.state,
                            line.roundTrip,
                            person.tally.matches > 0
                                ? tr("%L1 of %L2").arg(person.tally.wins).arg(person.tally.matches)
                                : QString(),
                            person.team != party::noTeam ? QString::number(person.team) : QString()};
    QFont letters = font();
    letters.setBold(line.isOwn);
    for (int column = 0; column < texts.size(); ++column) {
        item.setText(column, texts[column]);
        item.setFont(column, letters);
        item.setSizeHint(
            column,
            {QFontMetrics(letters).horizontalAdvance(texts[column]) + 18, 3 * fontMetrics().height() / 2});
    }
    for (const int column : {seatColumn, nameColumn, teamColumn})
        item.setForeground(column, m_look.theme().color(party::shownColor(person.color, person.team)));
    item.setForeground(stateColumn,
                       m_look.theme().color(line.state == tr("Ready") ? Color::Green : Color::Muted));
}

std::vector<RosterView::Line> RosterView::picked() const
{
    std::vector<Line> lines;
    for (int row = 0; row < std::min<std::ptrdiff_t>(topLevelItemCount(), std::ssize(m_lines)); ++row) {
        if (topLevelItem(row)->isSelected())
            lines.push_back(m_lines[row]);
    }
    return lines;
}

} // namespace quarters::lan
