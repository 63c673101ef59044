#include "app/ui/input/PhysicalKey.h"

#include <QGuiApplication>
#include <QKeySequence>
#include <QMetaEnum>

#include <array>
#include <string_view>

namespace quarters {

namespace {

struct KeyRow {
    int firstScanCode;
    std::string_view keys;
};

constexpr std::array<KeyRow, 5> keyRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}, {86, "<"}}};

constexpr std::string_view keyPrefix = "Key_";

int scanCodeOf(const QKeyEvent& event)
{
    const QString platform = QGuiApplication::platformName();
    if (platform == u"cocoa")
        return 0;
    return static_cast<int>(event.nativeScanCode()) - (platform == u"windows" ? 0 : xkbOffset);
}

} // namespace

const std::map<int, PhysicalKey>& typingKeys()
{
    static const auto keys = [] {
        std::map<int, PhysicalKey> byScanCode;
        for (const KeyRow& row : keyRows) {
            for (int place = 0; place < std::ssize(row.keys); ++place)
                byScanCode[row.firstScanCode + place] = static_cast<PhysicalKey>(row.keys[place]);
        }
        return byScanCode;
    }();
    return keys;
}

PhysicalKey physicalKeyOf(const QKeyEvent& event)
{
    const auto found = typingKeys().find(scanCodeOf(event));
    return found != typingKeys().end() ? found->second : static_cast<PhysicalKey>(event.key());
}

Qt::Key shortcutKeyOf(const QKeyEvent& event)
{
    const bool isBeyondLatin = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
    return isBeyondLatin ? physicalKeyOf(event) : static_cast<Qt::Key>(event.key());
}

QString keyLabel(PhysicalKey key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").mid(key - Qt::Key_Left, 1);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString storedNameOf(PhysicalKey key)
{
    return QString::fromLatin1(QMetaEnum::fromType<Qt::Key>().valueToKey(key)).mid(keyPrefix.size());
}

PhysicalKey keyStoredAs(const QString& name)
{
    const QMetaEnum keys = QMetaEnum::fromType<Qt::Key>();
    for (int index = 0; index < keys.keyCount(); ++index) {
        if (name.compare(QLatin1StringView(keys.key(index) + keyPrefix.size()), Qt::CaseInsensitive) == 0)
            return static_cast<PhysicalKey>(keys.value(index));
    }
    return Qt::Key_unknown;
}

} // namespace quarters
