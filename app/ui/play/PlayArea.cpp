#include "app/ui/play/PlayArea.h"

#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace quarters {

PlayArea::PlayArea(const Look& look, LocalInput& input, Seating seating)
    : m_localInput(input)
    , m_playfield(new Playfield(look, this))
    , m_overlay(new Overlay(look, *m_playfield, this))
    , m_hints(new KeyHints(Qt::AlignHCenter))
    , m_seating(std::move(seating))
{
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(m_playfield->accessibleName());
    m_hints->setObjectName("matchHints");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 10);
    grid->setSpacing(2);
    grid->addWidget(m_playfield, 0, 0);
    grid->addWidget(m_overlay, 0, 0);
    grid->addWidget(m_hints, 2, 0);
    grid->setRowStretch(0, 1);
    connect(&input, &LocalInput::hintsChanged, this, &PlayArea::showHints);
}

void PlayArea::addFooter(QWidget* footer)
{
    static_cast<QGridLayout*>(layout())->addWidget(footer, 1, 0);
}

void PlayArea::setPageHints(std::vector<KeyHint> hints)
{
    m_pageHints = std::move(hints);
    showHints();
}

void PlayArea::showHints()
{
    const bool areAllOnPads = !m_seating.places.empty()
        && std::ranges::all_of(m_seating.places, [this](const Seating::Place& place) {
               return m_localInput.deviceAt(m_seating, place) == LocalInput::Device::Gamepad;
           });
    std::vector<KeyHint> hints = m_localInput.hints(m_seating);
    std::ranges::copy(areAllOnPads ? pageHintsForPads() : pageHintsForKeys(), std::back_inserter(hints));
    m_hints->setHints(std::move(hints));
}

std::vector<KeyHint> PlayArea::pageHintsForKeys() const
{
    if (m_seating.game == nullptr) // With no game to steer, every key is free.
        return m_pageHints;
    QStringList taken;
    for (const KeyHint& hint : m_localInput.hints(m_seating, LocalInput::Device::Keyboard))
        taken += hint.keys;
    std::vector<KeyHint> hints;
    for (const KeyHint& hint : m_pageHints) {
        const auto free
            = std::ranges::find_if(hint.keys, [&](const QString& key) { return !taken.contains(key); });
        if (free != hint.keys.end())
            hints.push_back({{*free}, hint.action});
    }
    return hints;
}

std::vector<KeyHint> PlayArea::pageHintsForPads() const
{
    std::vector<KeyHint> hints;
    for (const KeyHint& hint : m_pageHints) {
        if (!hint.padButton.isEmpty())
            hints.push_back({{hint.padButton}, hint.action});
    }
    return hints;
}

bool PlayArea::takeKey(const QKeyEvent& key)
{
    // Keys that a button on the overlay passes up are not meant for the game.
    if (!hasFocus())
        return false;
    if (key.type() == QEvent::ShortcutOverride) {
        const bool isBare = !key.modifiers().testFlag(Qt::ControlModifier);
        return m_localInput.binds(key) && !m_localInput.isChord(key) && (isBare || isInPlay());
    }
    return m_localInput.handleKey(key) || (key.key() == Qt::Key_Tab && isInPlay());
}

bool PlayArea::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Show:
        if (!event->spontaneous())
            m_localInput.attach(m_seating);
        break;
    case QEvent::FocusOut:
        m_localInput.releaseAll();
        emit focusLost();
        if (static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason)
            emit keysTaken();
        return true;            // QWidget would repaint all of the playfield.
    case QEvent::WindowBlocked: // FocusOut cannot tell a dialog from another program.
        emit keysTaken();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace quarters
