#include "app/features/lobby/PartyPage.h"

#include "app/shell/ChoicePicker.h"
#include "app/store/cups/CupTexts.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FlowLayout.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Sides.h"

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
    connect(&party, &Party::changed, this, &PartyPage::showParty);
    connect(m_panel, &JoinedPlayersPanel::doneTyping, m_start, qOverload<>(&QWidget::setFocus));
    connect(m_computers, &QSpinBox::valueChanged, &party, &Party::setComputers);
    connect(m_kind, &QComboBox::activated, this,
            [this] { m_party.setComputerKind(m_kind->currentData().toString().toStdString()); });
    connect(m_teamCount, &TeamCountBox::countChosen, &party, &Party::formTeams);
    connect(m_cup, &CupButton::cupChosen, &party, &Party::holdCup);
    connect(m_cup, &CupButton::cupChosen, m_start, qOverload<>(&QWidget::setFocus));
    connect(m_cup, &CupButton::skipWanted, &party, &Party::skipCupRound);
    connect(m_cup, &CupButton::stopWanted, &party, &Party::dropCup);
    connect(m_start, &QPushButton::clicked, &party, &Party::play);
    showParty();
}

void PartyPage::layOut()
{
    auto* picker = new ChoicePicker(m_services, m_party.ownChoice());
    connect(picker, &ChoicePicker::chosen, &m_party, &Party::choose);
    m_picker = picker;
    new FlowLayout(m_teams, 6);
    QLabel* title = makeLabel(accessibleName(), TextRole::Title);
    title->setForegroundRole(QPalette::Link);
    QLabel* computersCaption = makeLabel(tr("Computer players"));
    m_computers->setAccessibleName(computersCaption->text());
    m_kind->setAccessibleName(tr("Their skill"));
    QPushButton* back = withName("back", makeButton(tr("Back")));
    connect(back, &QPushButton::clicked, &m_shell, &Shell::goBack);
    for (QPushButton* button : std::initializer_list<QPushButton*>{m_cup, m_start, back})
        button->setMinimumSize(zoomed(QSize(110, 38)));

    auto* left = new QWidget;
    layOutColumn(left, 8, {picker, m_cupProgress, {m_picture, 1}});
    auto* right = new QWidget;
    layOutColumn(right, 10,
                 {m_panel, makeRow({computersCaption, m_computers, {m_kind, 1}}), m_teamCount, m_teams,
                  m_note, spareRoom});
    auto* card = new Card;
    layOutColumn(card, 12,
                 {title, {makeRow({{left, 5}, {right, 4}}), 1}, makeRow({m_cup, spareRoom, m_start, back})},
                 {24, 16, 24, 16});
    layOutColumn(this, 0, {card}, {16, 12, 16, 12});
    orderTabsByLayout(this);
}

void PartyPage::showParty()
{
    const Party::NextMatch next = m_party.nextMatch();
    const GameDefinition& game = *next.plan.setup.game;
    const int seats = next.plan.setup.format().seats;
    m_picker->setHidden(m_party.isInCup());
    m_cupProgress->setVisible(m_party.isInCup());
    m_cupProgress->setText(progressOf(m_party.cupTable()));
    m_cup->setTable(m_party.cupTable());
    if (m_party.isInCup())
        m_note->setText((m_party.whoIsMissing() + u'\n' + m_party.outlook()).trimmed());
    else if (std::ssize(m_party.joined().people()) > seats)
        m_note->setText(
            tr("This has room for %n player(s), so the last to join will watch.", nullptr, seats));
    else
        m_note->clear();
    m_panel->setGame(game);
    m_services.look.setAccent(game.accent);
    showComputers(seats);
    showTeams();
    showPicture(next);
}

void PartyPage::showComputers(int seats)
{
    const GameDefinition& game = *m_party.choice().setup.game;
    m_kind->clear();
    for (const PlayerKind& kind : game.players)
        m_kind->addItem(translated(kind.label), QString::fromStdString(kind.key));
    m_kind->setCurrentIndex(m_kind->findData(QString::fromStdString(m_party.computerKind())));
    const int people = std::max(1, static_cast<int>(m_party.joined().people().size()));
    const QSignalBlocker notThePlayersChoice(m_computers);
    m_computers->setMaximum(std::max(0, (m_party.isInCup() ? maxSeats : mostSeats(game)) - people));
    m_computers->setValue(m_party.isInCup() ? m_party.computers() : seats - people);
}

/// The buttons stay, so that the one that was pressed keeps the focus.
void PartyPage::showTeams()
{
    m_teamCount->setCount(m_party.teamCount());
    m_teamCount->setVisible(m_party.isInCup() || hasTeams(*m_party.choice().setup.game));
    m_teams->setVisible(!m_teamCount->isHidden() && m_party.teamCount() > 0);
    for (QWidget* chooser : std::initializer_list<QWidget*>{m_teamCount, m_teams})
        chooser->setEnabled(!m_party.cupTable().fixesTeams());
    const std::vector<party::Entrant> entrants = m_party.entrants();
    while (m_teamButtons.size() < entrants.size()) {
        const std::size_t place = m_teamButtons.size();
        QPushButton* button
            = m_teamButtons.emplace_back(withName(QStringLiteral("teamOf%1").arg(place + 1), makeButton({})));
        button->setToolTip(tr("Moves them to the next team."));
        connect(button, &QPushButton::clicked, this,
                [this, place] { m_party.moveToNextTeam(m_party.entrants().at(place)); });
        m_teams->layout()->addWidget(button);
        orderTabsByLayout(this);
    }
    for (std::size_t place = 0; QPushButton * button : m_teamButtons) {
        button->setVisible(place < entrants.size());
        if (place == entrants.size())
            continue;
        const party::Entrant& entrant = entrants[place++];
        const QString name
            = fontMetrics().elidedText(QString::fromStdString(entrant.name), Qt::ElideRight, zoomed(90));
        button->setText(tr("%1: team %2").arg(name).arg(entrant.team).replace(u'&', QStringLiteral("&&")));
        QPalette tinted;
        tinted.setColor(QPalette::ButtonText,
                        m_services.look.theme().color(party::shownColor(entrant.color, entrant.team)));
        button->setPalette(tinted);
    }
}

void PartyPage::showPicture(const Party::NextMatch& next)
{
    const auto& [plan, seating, seated] = next;
    std::array<QString, maxSeats> names;
    std::vector<int> people;
    for (const Seating::Place& place : seating.places) {
        const JoinedPlayers::Person person{place.keySet, place.pad};
        names[place.seat]
            = place.name.isEmpty() ? m_party.joined().controlsOf(person, *seating.game) : place.name;
        people.push_back(place.seat);
    }
    m_picture->setSeatNames(shownSeatNames(plan, names));
    m_picture->setSeatColors(seating.colors);
    m_picture->setHaloedSeats(std::move(people));
    m_picture->setScenery(plan.briefing.scenery);
    m_picture->display(openingOf(plan.setup));
}

} // namespace quarters
