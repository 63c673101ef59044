#include "app/ui/input/KeyNames.h"

#include <QGuiApplication>

#include <cstdlib>
#include <memory>

#ifdef QUARTERS_WITH_X11
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>
#endif

namespace quarters {

namespace {

Setting<QString> learntName(PhysicalKey key)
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
    if (m_system.empty())
        return m_settings.get(learntName(key));
    return m_system.contains(key) ? m_system.at(key) : keyLabel(key);
}

PhysicalKey KeyNames::placeOf(Qt::Key letter) const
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
    const PhysicalKey key = physicalKeyOf(press);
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
#ifdef QUARTERS_WITH_X11
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->connection() == nullptr) // The offscreen platform has no connection.
        return layout;
    const auto request = xcb_get_keyboard_mapping(
        x11->connection(), xkbOffset, static_cast<std::uint8_t>(typingKeys().rbegin()->first + 1));
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> reply(
        xcb_get_keyboard_mapping_reply(x11->connection(), request, nullptr), std::free);
    if (!reply)
        return layout;
    const xcb_keysym_t* symbols = xcb_get_keyboard_mapping_keysyms(reply.get());
    const std::map<xcb_keysym_t, char32_t> accents{
        {XKB_KEY_dead_circumflex, U'^'}, {XKB_KEY_dead_acute, U'´'},     {XKB_KEY_dead_grave, U'`'},
        {XKB_KEY_dead_tilde, U'~'},      {XKB_KEY_dead_diaeresis, U'¨'},
    };
    for (const auto& [scanCode, key] : typingKeys()) {
        const xcb_keysym_t symbol = symbols[scanCode * reply->keysyms_per_keycode];
        const QString name
            = capFor(accents.contains(symbol) ? accents.at(symbol) : xkb_keysym_to_utf32(symbol));
        if (!name.isEmpty())
            layout[key] = name;
    }
#endif
    return layout;
}

} // namespace quarters
