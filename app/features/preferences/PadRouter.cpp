#include "app/features/preferences/PadRouter.h"

#include "app/features/preferences/PadSlot.h"
#include "app/ui/play/PlayArea.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

namespace quarters {

namespace {

constexpr int restMs = 700;
constexpr int repeatAfterMs = 400;
constexpr int repeatEveryMs = 110;

/// Null while another program is in front.
QWidget* keyReceiver()
{
    QWidget* popup = QApplication::activePopupWidget();
    if (popup == nullptr)
        return QApplication::focusWidget();
    return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
}

void type(Qt::Key key)
{
    for (const QEvent::Type half : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (QWidget* receiver = keyReceiver()) {
            QKeyEvent event(half, key, Qt::NoModifier);
            QApplication::sendEvent(receiver, &event);
        }
    }
}

bool isBeingPlayed(QWidget* receiver)
{
    const auto* area = qobject_cast<PlayArea*>(receiver);
    return area != nullptr && area->isInPlay();
}

/// In a form, up and down go from field to field, and left and right change the value.
void steer(QWidget* receiver, PadButton direction)
{
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    const bool isVertical = direction == PadButton::Up || direction == PadButton::Down;
    const bool isOnwards = direction == PadButton::Right || direction == PadButton::Down;
    const Qt::Key tab = isOnwards ? Qt::Key_Tab : Qt::Key_Backtab;
    const bool isList = qobject_cast<QComboBox*>(receiver) != nullptr;
    const bool isNumber = qobject_cast<QAbstractSpinBox*>(receiver) != nullptr;
    const bool isField = isList || isNumber || qobject_cast<QAbstractSlider*>(receiver) != nullptr
        || qobject_cast<QLineEdit*>(receiver) != nullptr;
    const bool isButton = qobject_cast<QAbstractButton*>(receiver) != nullptr;

    if (auto* area = qobject_cast<PlayArea*>(receiver); area != nullptr && area->overlay().hasCard()) {
        area->overlay().takeFocus();
        type(tab);
    } else if (isField && isVertical) {
        type(tab);
    } else if (isList || isNumber) {
        type(isOnwards == isList ? Qt::Key_Down : Qt::Key_Up);
    } else {
        type(arrows[static_cast<std::size_t>(direction)]);
        if (isButton && keyReceiver() == receiver) // At the end of a row of choices.
            type(tab);
    }
}

Qt::Key menuKeyOf(PadButton button, QWidget* receiver)
{
    const bool answersSpace = qobject_cast<QAbstractButton*>(receiver) != nullptr
        || qobject_cast<QComboBox*>(receiver) != nullptr;
    switch (button) {
    case PadButton::South:
        return answersSpace ? Qt::Key_Space : Qt::Key_Return;
    case PadButton::West:
        return Qt::Key_Space;
    case PadButton::North:
        return Qt::Key_F2;
    case PadButton::Start:
        return Qt::Key_Return;
    case PadButton::East:
    case PadButton::Back:
        return Qt::Key_Escape;
    case PadButton::LeftShoulder:
        return Qt::Key_Backtab;
    case PadButton::RightShoulder:
        return Qt::Key_Tab;
    default:
        return Qt::Key_unknown;
    }
}

} // namespace

PadRouter::PadRouter(LocalInput& input) : m_localInput(input)
{
    connect(&m_repeater, &QTimer::timeout, this, &PadRouter::repeat);
}

void PadRouter::route(int pad, PadButton button, bool pressed)
{
    if (pressed) {
        press(pad, button);
        return;
    }
    if (button == m_heldDirection)
        m_repeater.stop();
    if (m_justBound == std::pair(pad, button))
        m_justBound.reset();
    if (canBeBound(button))
        m_localInput.handlePad(pad, button, false);
}

void PadRouter::press(int pad, PadButton button)
{
    m_repeater.stop();
    QWidget* receiver = keyReceiver();
    if (receiver == nullptr || (m_justBound && m_justBound->first == pad))
        return;
    m_localInput.setPadInUse(pad, true);
    if (auto* slot = qobject_cast<PadSlot*>(receiver); slot != nullptr && slot->takePadButton(button)) {
        m_justBound = {pad, button};
        return;
    }
    const bool isForGames = canBeBound(button);
    const bool isPlay = isBeingPlayed(receiver);
    if (isForGames && !isPlay && m_localInput.isClaimed(pad, button)) {
        m_endOfRest.setRemainingTime(restMs);
        return;
    }
    const bool isMeantForGame = isForGames && (isPlay || !m_endOfRest.hasExpired());
    m_endOfRest.setRemainingTime(isMeantForGame ? restMs : 0);
    if (isForGames && !isPlay)
        m_localInput.notePadHeld(pad, button);
    if (isMeantForGame) {
        if (isPlay)
            m_localInput.handlePad(pad, button, true);
    } else if (isPlay && button == PadButton::Start) {
        type(Qt::Key_Pause);
    } else {
        workMenus(receiver, button);
    }
}

void PadRouter::workMenus(QWidget* receiver, PadButton button)
{
    const PadButton meaning = plainMeaningOf(button);
    if (meaning <= PadButton::Down) {
        m_heldDirection = button;
        m_repeater.start(repeatAfterMs);
        steer(receiver, meaning);
    } else if (const Qt::Key key = menuKeyOf(meaning, receiver); key != Qt::Key_unknown) {
        type(key);
    }
}

void PadRouter::repeat()
{
    QWidget* receiver = keyReceiver();
    if (receiver == nullptr || isBeingPlayed(receiver)) {
        m_repeater.stop();
        return;
    }
    m_repeater.start(repeatEveryMs);
    steer(receiver, plainMeaningOf(m_heldDirection));
}

} // namespace quarters
