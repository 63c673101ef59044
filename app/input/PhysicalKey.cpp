#include "app/input/PhysicalKey.h"

#include <QGuiApplication>
#include <QKeySequence>

#include <array>
#include <string_view>

namespace quarters {

namespace {

struct KeyRow {
    int firstScanCode; ///< As Windows and the Linux kernel count them.
    std::string_view keys;
};

constexpr std::array<KeyRow, 4> keyRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};

int scanCodeOf(const QKeyEvent& event)
{
    constexpr int xkbOffset = 8;
    const QString platform = QGuiApplication::platformName();
    if (platform == u"cocoa")
        return 0;
    return static_cast<int>(event.nativeScanCode()) - (platform == u"windows" ? 0 : xkbOffset);
}

} // namespace

PhysicalKey physicalKeyOf(const QKeyEvent& event)
{
    const int scanCode = scanCodeOf(event);
    for (const KeyRow& row : keyRows) {
        if (const int place = scanCode - row.firstScanCode; place >= 0 && place < std::ssize(row.keys))
            return static_cast<PhysicalKey>(row.keys[place]);
    }
    return static_cast<PhysicalKey>(event.key());
}

QString keyLabel(PhysicalKey key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").mid(key - Qt::Key_Left, 1);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace quarters
