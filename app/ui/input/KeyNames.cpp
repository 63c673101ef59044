#include "app/ui/input/KeyNames.h"

#include "app/ui/input/X11.h"

#include <QGuiApplication>

namespace quarters {

namespace {

Setting<QString> learntName(Qt::Key key)
{
    return {"keyNames/" + storedNameOf(key), keyLabel(key)};
}

/// Empty for what prints nothing. Letter by letter, since "ß" in capitals would be "SS".
QString capFor(char32_t character)
{
    if (!QChar::isPrint(character))
        return {};
    const char32_t capital = QChar::toUpper(character);
    return QString::fromUcs4(&capital, 1);
}

} // namespace

KeyNames::KeyNames(Settings& settings) : m_settings(settings), m_system(systemLayout())
{
    qApp->installEventFilter(this);
}

QString KeyNames::of(PhysicalKey key) const
{
    if (key.twin > PhysicalKey::Twin::Main) // The same in every layout.
        return keyLabel(key);
    if (m_system.empty())
        return m_settings.get(learntName(key.cap));
    return m_system.contains(key.cap) ? m_system.at(key.cap) : keyLabel(key);
}

Qt::Key KeyNames::placeOf(Qt::Key letter) const
{
    for (const auto& [scanCode, key] : typingKeys()) {
        if (of(key) == keyLabel(letter))
            return key;
    }
    return letter;
}

bool KeyNames::eventFilter(QObject* watched, QEvent* event)
{
    // Qt does not announce a new layout, so we look when it may have changed.
    if (event->type() == QEvent::ApplicationActivate)
        refresh();
    else if (event->type() == QEvent::KeyPress && watched->isWidgetType())
        learn(*static_cast<QKeyEvent*>(event));
    return false;
}

void KeyNames::refresh()
{
    if (Layout layout = systemLayout(); layout != m_system) {
        m_system = std::move(layout);
        emit changed();
    }
}

void KeyNames::learn(const QKeyEvent& press)
{
    const Qt::Key key = physicalKeyOf(press).cap;
    const QString name = capFor(press.text().toUcs4().value(0)).trimmed();
    if (press.modifiers() != Qt::NoModifier || name.isEmpty() || std::exchange(m_seen[key], name) == name
        || name == of(key))
        return;
    if (m_system.empty()) {
        m_settings.set(learntName(key), name);
        emit changed();
    } else {
        refresh();
    }
}

KeyNames::Layout KeyNames::systemLayout()
{
    Layout layout;
    for (const auto& [scanCode, character] : x11::typedCharacters()) {
        if (const QString name = capFor(character); !name.isEmpty())
            layout[typingKeys().at(scanCode)] = name;
    }
    return layout;
}

} // namespace quarters
