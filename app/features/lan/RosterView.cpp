#include "app/features/lan/RosterView.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QHeaderView>

namespace quarters::lan {

RosterView::RosterView(const Look& look) : m_look(look)
{
    setObjectName("roster");
    setAccessibleName(tr("Who is in the room"));
    setRootIsDecorated(false);
    setHeaderLabels({{}, tr("Name"), {}, tr("Round trip"), tr("Wins")});
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(zoomed(24));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

std::vector<RosterView::Line> RosterView::linesOf(const party::Roster& roster,
                                                  const GameDefinition& game) const
{
    std::vector<Line> lines;
    for (const party::Roster::Member& member : roster.members) {
        const bool isHost = member.id == party::hostId;
        Line line{.pick = {.guest = isHost ? std::nullopt : std::optional(member.id)},
                  .person = {.name = member.name},
                  .state = tr("Watching"),
                  .roundTrip = isHost ? tr("Host") : tr("%L1 ms").arg(member.roundTripMs),
                  .isOwn = member.id == roster.you};
        if (member.people.empty())
            lines.push_back(line);
        for (const party::Roster::Person& person : member.people) {
            line.person = person;
            line.state = member.isReady ? tr("Ready") : tr("Not ready");
            line.state = person.seat ? line.state : tr("Next time");
            line.state = m_playing.contains(member.id) ? tr("Playing") : line.state;
            lines.push_back(line);
        }
    }
    for (int place = 0; const party::Roster::Person& computer : roster.computers) {
        const PlayerKind* kind = game.findPlayer(computer.name);
        lines.push_back(
            {{.computer = place++}, computer, computer.seat ? tr("Ready") : tr("No seat"), tr("Computer")});
        lines.back().person.name = kind != nullptr ? translated(kind->label).toStdString() : std::string();
    }
    return lines;
}

void RosterView::display(const party::Roster& roster, const GameDefinition& game, const Frame& frame)
{
    // The items stay, so that the selection and the scrolling do.
    const Pick before = picked();
    m_lines = linesOf(roster, game);
    while (topLevelItemCount() > std::ssize(m_lines))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; const Line& line : m_lines) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        ++row;
        const auto& [name, seat, tally] = line.person;
        const QStringList texts{seat ? QString::number(*seat + 1) : QString(), QString::fromStdString(name),
                                line.state, line.roundTrip,
                                tally.matches > 0 ? tr("%L1 of %L2").arg(tally.wins).arg(tally.matches)
                                                  : QString()};
        QFont letters = font();
        letters.setBold(line.isOwn);
        for (int column = 0; column < texts.size(); ++column) {
            item->setText(column, texts[column]);
            item->setFont(column, letters);
            item->setSizeHint(column,
                              {QFontMetrics(letters).horizontalAdvance(texts[column]) + 18,
                               3 * fontMetrics().height() / 2});
        }

        for (const int column : {0, 1})
            item->setForeground(column,
                                m_look.theme().color(seat ? frame.viewOf(*seat).color : Color::Muted));
        item->setForeground(2, m_look.theme().color(line.state == tr("Ready") ? Color::Green : Color::Muted));
    }
    if (picked() != before) // Another has moved up into that line, and must not be removed in its place.
        clearSelection();
    viewport()->update();
}

RosterView::Pick RosterView::picked() const
{
    const int row = selectedItems().isEmpty() ? -1 : indexOfTopLevelItem(selectedItems().front());
    return row >= 0 && row < std::ssize(m_lines) ? m_lines[row].pick : Pick();
}

} // namespace quarters::lan
