#include "app/features/lobby/PartyPage.h"

#include "app/shell/ChoicePicker.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/game/Seats.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace quarters {

PartyPage::PartyPage(Shell& shell, Party& party) : m_shell(shell), m_party(party)
{
    setObjectName("partyPage");
    setAccessibleName(tr("Who is playing?"));
    layOut();
    setFocusProxy(m_start);
    connect(&party.joined, &JoinedPlayers::changed, this, &PartyPage::showParty);
    connect(&party.joined, &JoinedPlayers::namesChanged, this, &PartyPage::showPicture);
    connect(m_panel, &JoinedPlayersPanel::doneTyping, m_start, qOverload<>(&QWidget::setFocus));
    connect(m_computers, &QSpinBox::valueChanged, this, [this](int count) {
        m_party.computers = count;
        showParty();
    });
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_party.computerKind = m_party.choice.setup.game->players[index].key;
        showParty();
    });
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (peopleCount() == 0) // Enter and Enter again must start a game, as everywhere.
            m_party.joined.add({0, {}});
        auto [plan, seating] = seatedPlan();
        m_services.matches.playSeated(Session(plan), std::move(seating));
    });
    showParty();
}

void PartyPage::layOut()
{
    auto* picker = new ChoicePicker(m_services, m_party.choice);
    connect(picker, &ChoicePicker::chosen, this, [this](const MatchPlan& plan) {
        m_party.choice = plan;
        showParty();
    });
    QLabel* title = makeLabel(accessibleName(), TextRole::Title);
    title->setForegroundRole(QPalette::Link);
    QLabel* computersCaption = makeLabel(tr("Computer players"));
    m_computers->setAccessibleName(computersCaption->text());
    m_kind->setAccessibleName(tr("Their skill"));
    QPushButton* back = withName("back", makeButton(tr("Back")));
    connect(back, &QPushButton::clicked, &m_shell, &Shell::goBack);
    for (QPushButton* button : {m_start, back})
        button->setMinimumSize(zoomed(QSize(110, 38)));

    auto* left = new QWidget;
    layOutColumn(left, 8, {picker, {m_picture, 1}});
    auto* right = new QWidget;
    layOutColumn(right, 10,
                 {m_panel, makeRow({computersCaption, m_computers, {m_kind, 1}}), m_note, spareRoom});
    auto* card = new Card;
    layOutColumn(card, 12,
                 {title, {makeRow({{left, 5}, {right, 4}}), 1}, makeRow({spareRoom, m_start, back})},
                 {24, 16, 24, 16});
    layOutColumn(this, 0, {card}, {16, 12, 16, 12});
    orderTabsByLayout(this);
}

std::pair<MatchPlan, Seating> PartyPage::seatedPlan() const
{
    MatchPlan plan = m_party.choice;
    const GameDefinition& game = *plan.setup.game;
    const int wanted = m_party.computers ? std::max(1, peopleCount()) + *m_party.computers
                                         : std::max(peopleCount(), plan.setup.format().seats);
    plan.setup = Setup::of(game, withSeats(game, plan.setup.rules, wanted), freshSeed());
    Seating seating = m_party.joined.seatIn(plan, m_party.computerKind);
    return {std::move(plan), std::move(seating)};
}

void PartyPage::showParty()
{
    const GameDefinition& game = *m_party.choice.setup.game;
    if (std::ranges::count(game.players, m_party.computerKind, &PlayerKind::key) == 0)
        m_party.computerKind = game.everydayPlayer;
    m_kind->clear();
    for (const PlayerKind& kind : game.players) {
        m_kind->addItem(translated(kind.label));
        if (kind.key == m_party.computerKind)
            m_kind->setCurrentIndex(m_kind->count() - 1);
    }
    const int seats = seatedPlan().first.setup.format().seats;
    const int people = std::max(1, peopleCount());
    const QSignalBlocker notThePlayersChoice(m_computers);
    m_computers->setMaximum(std::max(0, mostSeats(game) - people));
    m_computers->setValue(seats - people);
    m_note->setText(
        people > seats ? tr("This has room for %n player(s), so the last to join will watch.", nullptr, seats)
                       : QString());
    m_panel->setGame(game);
    m_services.look.setAccent(game.accent);
    showPicture();
}

void PartyPage::showPicture()
{
    const auto [plan, seating] = seatedPlan();
    std::array<QString, maxSeats> names;
    std::vector<int> people;
    for (const Seating::Place& place : seating.places) {
        const JoinedPlayers::Person person{place.keySet, place.pad};
        names[place.seat]
            = place.name.isEmpty() ? m_party.joined.controlsOf(person, *seating.game) : place.name;
        people.push_back(place.seat);
    }
    m_picture->setSeatNames(shownSeatNames(plan, names));
    m_picture->setHaloedSeats(std::move(people));
    m_picture->setScenery(plan.briefing.scenery);
    m_picture->display(openingOf(plan.setup));
}

} // namespace quarters
