#include "app/ui/input/X11.h"

#ifdef QUARTERS_WITH_X11

#include "app/ui/input/PhysicalKey.h"

#include <QGuiApplication>

#include <cstdlib>
#include <memory>

#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>

// Xlib's headers define macros such as KeyPress and Status, which break Qt's and ours.
extern "C" int XkbSetDetectableAutoRepeat(Display* display, int detectable, int* supported);

namespace quarters::x11 {

namespace {

/// Null on other platforms.
QNativeInterface::QX11Application* server()
{
    auto* found = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return found != nullptr && found->connection() != nullptr ? found : nullptr; // Offscreen has none.
}

template <typename Reply>
auto owned(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

} // namespace

void repeatWithoutReleases()
{
    if (server() != nullptr && server()->display() != nullptr)
        XkbSetDetectableAutoRepeat(server()->display(), 1, nullptr);
}

bool isKeyboardRegained(const QByteArray& type, const void* message)
{
    return type == "xcb_generic_event_t"
        && static_cast<const xcb_generic_event_t*>(message)->response_type == XCB_FOCUS_IN;
}

std::set<int> scanCodesDown()
{
    std::set<int> down;
    if (server() == nullptr)
        return down;
    xcb_connection_t* connection = server()->connection();
    const auto reply = owned(xcb_query_keymap_reply(connection, xcb_query_keymap(connection), nullptr));
    for (int code = xkbOffset; reply && code <= UINT8_MAX; ++code) {
        if ((reply->keys[code / 8] >> (code % 8) & 1) != 0)
            down.insert(code - xkbOffset);
    }
    return down;
}

std::map<int, char32_t> typedCharacters()
{
    std::map<int, char32_t> characters;
    if (server() == nullptr)
        return characters;
    xcb_connection_t* connection = server()->connection();
    const auto request = xcb_get_keyboard_mapping(
        connection, xkbOffset, static_cast<std::uint8_t>(typingKeys().rbegin()->first + 1));
    const auto reply = owned(xcb_get_keyboard_mapping_reply(connection, request, nullptr));
    if (!reply)
        return characters;
    const xcb_keysym_t* symbols = xcb_get_keyboard_mapping_keysyms(reply.get());
    const std::map<xcb_keysym_t, char32_t> accents{
        {XKB_KEY_dead_circumflex, U'^'}, {XKB_KEY_dead_acute, U'´'},     {XKB_KEY_dead_grave, U'`'},
        {XKB_KEY_dead_tilde, U'~'},      {XKB_KEY_dead_diaeresis, U'¨'},
    };
    for (const auto& [scanCode, key] : typingKeys()) {
        const xcb_keysym_t symbol = symbols[scanCode * reply->keysyms_per_keycode];
        characters[scanCode] = accents.contains(symbol) ? accents.at(symbol) : xkb_keysym_to_utf32(symbol);
    }
    return characters;
}

} // namespace quarters::x11

#else

namespace quarters::x11 {

void repeatWithoutReleases() {}

bool isKeyboardRegained(const QByteArray& /*type*/, const void* /*message*/)
{
    return false;
}

std::set<int> scanCodesDown()
{
    return {};
}

std::map<int, char32_t> typedCharacters()
{
    return {};
}

} // namespace quarters::x11

#endif
