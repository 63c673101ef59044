#include "app/features/lan/HostButtons.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QMenu>

#include <ranges>

namespace quarters::lan {

HostButtons::HostButtons(RoomServer& server, const RosterView& roster) : m_server(server), m_roster(roster)
{
    m_startNow->setToolTip(tr("Those who are not ready will watch."));
    m_meet->setToolTip(
        tr("Only those who are selected above play the next match. Hold Ctrl to select several."));
    m_bench->setToolTip(tr("Somebody on the bench gets no seat until you bring them back."));
    m_nextTeam->setToolTip(tr("Moves those who are selected above to the next team."));
    m_remove->setToolTip(tr("Removes the guest or computer player that is selected above."));
    layOutColumn(this, 6,
                 {makeRow({m_meet, m_bench, m_nextTeam, m_remove, spareRoom}),
                  makeRow({makeAddButton(), m_teamCount, spareRoom, m_startNow})});

    connect(&roster, &QTreeWidget::itemSelectionChanged, this, &HostButtons::refresh);
    connect(m_teamCount, &TeamCountBox::countChosen, this, [this](int count) {
        m_server.changeProgramme(
            [count](party::Programme& programme) { programme.people().formTeams(count); });
    });
    connect(m_startNow, &QPushButton::clicked, this, [this] {
        m_server.change(m_server.room().isPlaying() ? &party::HostRoom::breakOff
                                                    : &party::HostRoom::startWithTheReady);
    });
    connect(m_meet, &QPushButton::clicked, this, &HostButtons::letPickedMeet);
    connect(m_bench, &QPushButton::clicked, this, &HostButtons::benchPicked);
    connect(m_nextTeam, &QPushButton::clicked, this, &HostButtons::movePickedToNextTeam);
    connect(m_remove, &QPushButton::clicked, this, &HostButtons::removePicked);
}

QPushButton* HostButtons::makeAddButton()
{
    auto* kinds = withName("computerKinds", new QMenu(this));
    connect(kinds, &QMenu::aboutToShow, this, [this, kinds] {
        kinds->clear();
        for (const PlayerKind& kind : m_server.room().choice().game->players) {
            kinds->addAction(translated(kind.label), this, [this, key = kind.key] {
                m_server.changeProgramme([&key](party::Programme& programme) { programme.addComputer(key); });
            });
        }
    });
    QPushButton* add = withName("addComputer", makeButton(tr("Add computer")));
    add->setMenu(kinds);
    return add;
}

void HostButtons::refresh()
{
    const party::HostRoom& room = m_server.room();
    const int teams = room.programme().people().teamCount();
    const bool isAnyonePicked = !pickedPeople().empty();
    const bool areTeamsFixed
        = m_server.client().room().cup().fixesTeams() || (room.programme().isInCup() && room.isPlaying());
    m_teamCount->setCount(teams);
    m_teamCount->setEnabled(!areTeamsFixed);
    m_startNow->setText(room.isPlaying() ? tr("End the match") : tr("Start now"));
    m_startNow->setEnabled(room.isPlaying() || room.canStartWithTheReady());
    m_meet->setEnabled(isAnyonePicked);
    m_meet->setHidden(room.programme().isInCup());
    m_bench->setEnabled(isAnyonePicked);
    m_bench->setText(isAnyonePicked && areAllPickedBenched() ? tr("Bring back") : tr("Bench"));
    m_nextTeam->setEnabled(isAnyonePicked && !areTeamsFixed);
    m_nextTeam->setHidden(teams == 0);
    m_remove->setEnabled(std::ranges::any_of(
        m_roster.picked(), [](const RosterView::Line& line) { return line.guest || line.computer; }));
}

std::vector<party::Roster::Person> HostButtons::pickedPeople() const
{
    std::vector<party::Roster::Person> people;
    for (const RosterView::Line& line : m_roster.picked()) {
        if (line.person.number != 0)
            people.push_back(line.person);
    }
    return people;
}

bool HostButtons::areAllPickedBenched() const
{
    return std::ranges::all_of(pickedPeople(), &party::Roster::Person::isBenched);
}

void HostButtons::letPickedMeet()
{
    m_server.changeProgramme([this](party::Programme& programme) {
        std::set<party::PersonNumber> numbers;
        for (const party::Roster::Person& person : pickedPeople()) {
            programme.people().setBenched(person.number, false);
            numbers.insert(person.number);
        }
        programme.letMeet(std::move(numbers));
    });
}

void HostButtons::benchPicked()
{
    m_server.changeProgramme([this](party::Programme& programme) {
        for (const party::Roster::Person& person : pickedPeople())
            programme.people().setBenched(person.number, !areAllPickedBenched());
    });
}

void HostButtons::movePickedToNextTeam()
{
    m_server.changeProgramme([this](party::Programme& programme) {
        for (const party::Roster::Person& person : pickedPeople())
            programme.people().setTeam(person.number,
                                       1 + person.team % std::max(1, programme.people().teamCount()));
    });
}

void HostButtons::removePicked()
{
    const std::vector<RosterView::Line> lines = m_roster.picked();
    emit removed();
    for (const RosterView::Line& line : std::views::reverse(lines)) {
        if (line.guest)
            m_server.remove(*line.guest);
        else if (line.computer)
            m_server.changeProgramme(
                [place = *line.computer](party::Programme& programme) { programme.removeComputer(place); });
    }
}

} // namespace quarters::lan
