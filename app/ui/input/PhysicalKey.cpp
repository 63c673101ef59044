#include "app/ui/input/PhysicalKey.h"

#include "editor/shared/text/Translated.h"

#include <QGuiApplication>
#include <QKeySequence>
#include <QMetaEnum>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace quarters {

namespace {

using Twin = PhysicalKey::Twin;

struct KeyRow {
    int firstScanCode;
    std::string_view keys;
};

constexpr std::array<KeyRow, 5> keyRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}, {86, "<"}}};
constexpr std::array<KeyRow, 3> keypadRows{{{55, "*"}, {71, "789-456+1230."}, {98, "/"}}};

// Windows marks the right Ctrl as an extended key. Older versions of Qt report that mark as 0x100, and newer
// ones as 0xe000.
constexpr int rightControlInOlderQt = 0x11d;
constexpr int rightControlInNewerQt = 0xe01d;
constexpr std::array<std::pair<int, PhysicalKey>, 11> otherPlaces{{
    {29, {Qt::Key_Control, Twin::Left}},
    {42, {Qt::Key_Shift, Twin::Left}},
    {54, {Qt::Key_Shift, Twin::Right}},
    {57, Qt::Key_Space},
    {97, {Qt::Key_Control, Twin::Right}},
    {103, Qt::Key_Up},
    {105, Qt::Key_Left},
    {106, Qt::Key_Right},
    {108, Qt::Key_Down},
    {rightControlInOlderQt, {Qt::Key_Control, Twin::Right}},
    {rightControlInNewerQt, {Qt::Key_Control, Twin::Right}},
}};

/// With Num Lock off, and in countries that write a decimal comma.
constexpr std::array<std::pair<char, Qt::Key>, 12> keypadMeanings{{
    {'0', Qt::Key_Insert},
    {'1', Qt::Key_End},
    {'2', Qt::Key_Down},
    {'3', Qt::Key_PageDown},
    {'4', Qt::Key_Left},
    {'5', Qt::Key_Clear},
    {'6', Qt::Key_Right},
    {'7', Qt::Key_Home},
    {'8', Qt::Key_Up},
    {'9', Qt::Key_PageUp},
    {'.', Qt::Key_Delete},
    {'.', Qt::Key_Comma},
}};

/// In the order of Twin.
constexpr std::array twinNames{"", "Main", "Keypad", "Left", "Right"};
constexpr std::string_view keyPrefix = "Key_";

std::map<int, Qt::Key> byScanCode(std::span<const KeyRow> rows)
{
    std::map<int, Qt::Key> keys;
    for (const KeyRow& row : rows) {
        for (int place = 0; place < std::ssize(row.keys); ++place)
            keys[row.firstScanCode + place] = static_cast<Qt::Key>(row.keys[place]);
    }
    return keys;
}

bool isOnKeypad(Qt::Key cap)
{
    return cap >= Qt::Key_Asterisk && cap <= Qt::Key_9;
}

const std::map<int, PhysicalKey>& knownPlaces()
{
    static const auto places = [] {
        std::map<int, PhysicalKey> keys(otherPlaces.begin(), otherPlaces.end());
        for (const auto& [scanCode, cap] : typingKeys())
            keys.try_emplace(scanCode, cap, isOnKeypad(cap) ? Twin::Main : Twin::Either);
        for (const auto& [scanCode, cap] : byScanCode(keypadRows))
            keys.try_emplace(scanCode, cap, Twin::Keypad);
        return keys;
    }();
    return places;
}

} // namespace

int scanCodeOf(const QKeyEvent& event)
{
    const QString platform = QGuiApplication::platformName();
    if (platform == u"cocoa")
        return 0;
    return std::max(0, static_cast<int>(event.nativeScanCode()) - (platform == u"windows" ? 0 : xkbOffset));
}

const std::map<int, Qt::Key>& typingKeys()
{
    static const auto keys = byScanCode(keyRows);
    return keys;
}

std::optional<PhysicalKey> keyWithScanCode(int scanCode)
{
    const auto found = knownPlaces().find(scanCode);
    return found != knownPlaces().end() ? std::optional(found->second) : std::nullopt;
}

PhysicalKey physicalKeyOf(const QKeyEvent& event)
{
    const auto meaning = static_cast<Qt::Key>(event.key());
    const bool isKeypad = event.modifiers().testFlag(Qt::KeypadModifier) && isOnKeypad(meaning);
    return keyWithScanCode(scanCodeOf(event))
        .value_or(PhysicalKey(meaning, isKeypad ? Twin::Keypad : Twin::Either));
}

bool alsoMeans(PhysicalKey pressed, PhysicalKey bound)
{
    return pressed.twin == Twin::Keypad && bound.twin == Twin::Either
        && std::ranges::count(keypadMeanings, std::pair(static_cast<char>(pressed.cap), bound.cap)) > 0;
}

int distanceFromLeft(PhysicalKey key)
{
    if (key.twin == Twin::Keypad || key.cap == Qt::Key_Enter)
        return 20;
    if (key.cap >= Qt::Key_Insert && key.cap <= Qt::Key_PageDown) // The arrows, and the block above them.
        return 16;
    if (key.twin == Twin::Right || key.cap == Qt::Key_Return || key.cap == Qt::Key_Backspace)
        return 13;
    if (key.twin == Twin::Left || key.cap == Qt::Key_QuoteLeft)
        return 0;
    for (const KeyRow& row : keyRows) {
        if (const auto found = std::ranges::find(row.keys, static_cast<int>(key.cap));
            found != row.keys.end())
            return 1 + static_cast<int>(found - row.keys.begin());
    }
    return 6;
}

Qt::Key shortcutKeyOf(const QKeyEvent& event)
{
    const bool isBeyondLatin = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
    return isBeyondLatin ? physicalKeyOf(event).cap : static_cast<Qt::Key>(event.key());
}

QString keyLabel(PhysicalKey key)
{
    if (key.cap >= Qt::Key_Left && key.cap <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").mid(key.cap - Qt::Key_Left, 1);
    const Text cap = key.cap == Qt::Key_Control
        ? phrase("Keys", "Ctrl")
        : literal(QKeySequence(key.cap).toString(QKeySequence::NativeText));
    switch (key.twin) {
    case Twin::Keypad:
        return translated(phrase("Keys", "Keypad %1").arg(cap));
    case Twin::Left:
        return translated(phrase("Keys", "Left %1").arg(cap));
    case Twin::Right:
        return translated(phrase("Keys", "Right %1").arg(cap));
    default:
        return translated(cap);
    }
}

QString storedNameOf(PhysicalKey key)
{
    const char* name = QMetaEnum::fromType<Qt::Key>().valueToKey(key.cap);
    if (name == nullptr)
        return {};
    return twinNames[static_cast<std::size_t>(key.twin)] + QString::fromLatin1(name + keyPrefix.size());
}

PhysicalKey keyStoredAs(const QString& name)
{
    for (const auto& [scanCode, key] : knownPlaces()) {
        if (key.twin != Twin::Either && name.compare(storedNameOf(key), Qt::CaseInsensitive) == 0)
            return key;
    }
    const QMetaEnum keys = QMetaEnum::fromType<Qt::Key>();
    for (int index = 0; index < keys.keyCount(); ++index) {
        if (name.compare(QLatin1StringView(keys.key(index) + keyPrefix.size()), Qt::CaseInsensitive) == 0)
            return static_cast<Qt::Key>(keys.value(index));
    }
    return Qt::Key_unknown;
}

} // namespace quarters
