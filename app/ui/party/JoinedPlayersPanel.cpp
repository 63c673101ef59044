#include "app/ui/party/JoinedPlayersPanel.h"

#include "app/store/text/Names.h"
#include "app/ui/party/ProfileButton.h"
#include "editor/shared/widgets/Layouts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QStandardItemModel>

namespace quarters {

JoinedPlayersPanel::JoinedPlayersPanel(JoinedPlayers& joined, Owner owner) : m_joined(joined), m_owner(owner)
{
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    layOutColumn(this, 6, {m_rows, m_invitation, m_twoKeys});
    connect(m_twoKeys, &QCheckBox::clicked, &joined, &JoinedPlayers::setSteersWithTwoKeys);
    // Queued, since a row's own button may be what removes it.
    connect(&joined, &JoinedPlayers::changed, this, &JoinedPlayersPanel::showPeople, Qt::QueuedConnection);
    m_holding.setSingleShot(true);
    m_holding.setInterval(std::chrono::milliseconds(500));
    m_holding.callOnTimeout(this, [this] { m_joined.add({m_heldSet, {}}); });
}

void JoinedPlayersPanel::setGame(const GameDefinition& game)
{
    if (std::exchange(m_game, &game) != &game)
        showPeople();
}

void JoinedPlayersPanel::showPeople()
{
    if (m_rows->isAncestorOf(QApplication::focusWidget()))
        emit doneTyping();
    while (const QLayoutItem* item = m_rows->layout()->itemAt(0))
        delete item->widget();
    int listed = 0;
    for (const JoinedPlayers::Person& person : m_joined.people()) {
        if (m_owner == Owner::JoinsToo || person.keySet != 0)
            addRow(person, listed++);
    }
    QStringList free;
    for (int set = m_owner == Owner::JoinsToo ? 0 : 1; set < KeyBindings::defaultSets; ++set) {
        if (!m_joined.has({set, {}}))
            free << m_joined.controlsOf({set, {}}, *m_game);
    }
    free << (m_owner == Owner::JoinsToo ? tr("a gamepad's button")
                                        : tr("%1 on a gamepad").arg(labelOf(PadButton::North)));
    const QString invitation = m_owner == Owner::JoinsToo ? tr("To join, press: %1")
                                                          : tr("Others at this computer join by holding: %1");
    free.replaceInStrings(u" ", u"\u00a0"); // A line breaks between two sets, and not within one.
    m_invitation->setText(invitation.arg(free.join(QStringLiteral("  ·  "))));
    m_invitation->setVisible(std::ssize(m_joined.people()) < maxSeats);
    m_rows->setVisible(listed > 0);
    m_twoKeys->setVisible(m_game->buttonOption() != nullptr && listed > 0);
    m_twoKeys->setChecked(m_joined.steersWithTwoKeys());
}

void JoinedPlayersPanel::addRow(const JoinedPlayers::Person& person, int place)
{
    const QString number = QString::number(place + 1);
    const QString controls = m_joined.controlsOf(person, *m_game);
    QComboBox* name = withName("personName" + number, makeNameBox(person));
    name->setAccessibleName(tr("Name of the player at %1").arg(controls));
    QPushButton* leave = withName("personLeave" + number, makeButton(tr("Leave")));
    connect(leave, &QPushButton::clicked, this, [this, person] { m_joined.remove(person); });

    auto* grid = static_cast<QGridLayout*>(m_rows->layout());
    grid->addWidget(withName("personControls" + number, makeLabel(controls)), place, 0);
    grid->addWidget(name, place, 1);
    grid->addWidget(leave, place, 2);
}

/// It offers the profiles that nobody else here has, and takes a guest's name as typed text.
QComboBox* JoinedPlayersPanel::makeNameBox(const JoinedPlayers::Person& person)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr); // A guest called Ad must not become Ada.
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setMaxLength(maxNameLength);
    box->lineEdit()->setPlaceholderText(tr("Guest"));
    box->addItem(tr("Guest"));
    for (const Profile& profile : m_joined.profiles().all())
        box->addItem(badgeOf(profile), profile.shownName(), profile.id);

    const auto showName = [this, box, person] {
        const Participant who = m_joined.participantAt(person);
        const auto* items = static_cast<QStandardItemModel*>(box->model());
        for (int index = 1; index < box->count(); ++index) {
            items->item(index)->setEnabled(
                std::ranges::none_of(m_joined.people(), [&](const JoinedPlayers::Person& other) {
                    return other != person
                        && m_joined.participantAt(other).owner == box->itemData(index).toString();
                }));
        }
        box->setCurrentIndex(std::max(0, box->findData(who.owner)));
        if (who.owner == guestOwner)
            box->setEditText(who.name);
    };
    showName();
    connect(&m_joined, &JoinedPlayers::namesChanged, box, [box, showName] {
        if (!box->lineEdit()->isModified())
            showName();
    });
    connect(box, &QComboBox::activated, this, [this, box, person](int index) {
        m_joined.setName(person, index > 0 ? box->itemText(index) : QString());
    });
    // Only a whole name counts, or typing Adam would choose Ada's profile on the way.
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, [this, box, person] {
        if (box->lineEdit()->isModified()) {
            box->lineEdit()->setModified(false);
            m_joined.setName(person, box->currentText());
        }
    });
    return box;
}

void JoinedPlayersPanel::showEvent(QShowEvent* /*event*/)
{
    qApp->installEventFilter(this);
    m_joined.input().setPadClaimer([panel = QPointer(this)](int pad, PadButton button) {
        return panel && panel->isVisible() && panel->takePad(pad, button);
    });
}

void JoinedPlayersPanel::hideEvent(QHideEvent* /*event*/)
{
    qApp->removeEventFilter(this);
    m_holding.stop();
}

bool JoinedPlayersPanel::takePad(int pad, PadButton button)
{
    const JoinedPlayers::Person person{.pad = pad};
    if (m_joined.has(person) || (m_owner == Owner::IsElsewhere && button != PadButton::North))
        return false;
    m_joined.add(person);
    return true;
}

bool JoinedPlayersPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        m_holding.stop();
    // A key that is not spontaneous is a gamepad's, working the menus.
    const auto* receiver = event->type() == QEvent::KeyPress && event->spontaneous()
        ? qobject_cast<QWidget*>(watched)
        : nullptr;
    if (receiver == nullptr || receiver->window() != window())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto* box = qobject_cast<const QComboBox*>(receiver);
    if (qobject_cast<const QLineEdit*>(receiver) != nullptr || (box != nullptr && box->isEditable())) {
        const bool isDone
            = isAncestorOf(receiver) && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
        if (isDone)
            emit doneTyping();
        return isDone;
    }
    const std::optional<int> set = m_joined.setWith(physicalKeyOf(key), *m_game);
    if (!set || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    // The first keys also work the page, once they are somebody's.
    if (*set == 0 && (m_owner == Owner::IsElsewhere || (m_joined.has({0, {}}) && key.key() != Qt::Key_Space)))
        return false;
    if (m_owner == Owner::JoinsToo) {
        m_joined.add({*set, {}});
    } else if (!m_holding.isActive()) { // Letters that are typed by mistake must not take seats in a room.
        m_heldSet = *set;
        m_holding.start();
    }
    return true;
}

} // namespace quarters
