#include "app/ui/input/PadButton.h"

#include <QCoreApplication>

#include <array>

namespace quarters {

namespace {

struct PadButtonNames {
    const char* stored;
    const char* label;
    const char* full = nullptr; ///< Null where the label says it all.
};

/// In the order of PadButton.
constexpr std::array<PadButtonNames, padButtonCount> padButtonNames{{
    {"Left", "←", QT_TRANSLATE_NOOP("PadButton", "Cross left")},
    {"Right", "→", QT_TRANSLATE_NOOP("PadButton", "Cross right")},
    {"Up", "↑", QT_TRANSLATE_NOOP("PadButton", "Cross up")},
    {"Down", "↓", QT_TRANSLATE_NOOP("PadButton", "Cross down")},
    {"A", "A"},
    {"B", "B"},
    {"X", "X"},
    {"Y", "Y"},
    {"LeftShoulder", "LB", QT_TRANSLATE_NOOP("PadButton", "Left shoulder button")},
    {"RightShoulder", "RB", QT_TRANSLATE_NOOP("PadButton", "Right shoulder button")},
    {"LeftStick", "LS", QT_TRANSLATE_NOOP("PadButton", "Click of the left stick")},
    {"RightStick", "RS", QT_TRANSLATE_NOOP("PadButton", "Click of the right stick")},
    {"Start", "Start"},
    {"Back", "Back"},
    {"LeftTrigger", "LT", QT_TRANSLATE_NOOP("PadButton", "Left trigger")},
    {"RightTrigger", "RT", QT_TRANSLATE_NOOP("PadButton", "Right trigger")},
    {"LeftStickLeft", "LS ←", QT_TRANSLATE_NOOP("PadButton", "Left stick left")},
    {"LeftStickRight", "LS →", QT_TRANSLATE_NOOP("PadButton", "Left stick right")},
    {"LeftStickUp", "LS ↑", QT_TRANSLATE_NOOP("PadButton", "Left stick up")},
    {"LeftStickDown", "LS ↓", QT_TRANSLATE_NOOP("PadButton", "Left stick down")},
    {"RightStickLeft", "RS ←", QT_TRANSLATE_NOOP("PadButton", "Right stick left")},
    {"RightStickRight", "RS →", QT_TRANSLATE_NOOP("PadButton", "Right stick right")},
    {"RightStickUp", "RS ↑", QT_TRANSLATE_NOOP("PadButton", "Right stick up")},
    {"RightStickDown", "RS ↓", QT_TRANSLATE_NOOP("PadButton", "Right stick down")},
}};

const PadButtonNames& namesOfPadButton(PadButton button)
{
    return padButtonNames[static_cast<std::size_t>(button)];
}

} // namespace

bool canBeBound(PadButton button)
{
    return button != PadButton::Start && button != PadButton::Back;
}

PadButton plainMeaningOf(PadButton button)
{
    switch (button) {
    case PadButton::LeftStickLeft:
        return PadButton::Left;
    case PadButton::LeftStickRight:
        return PadButton::Right;
    case PadButton::LeftStickUp:
        return PadButton::Up;
    case PadButton::LeftStickDown:
        return PadButton::Down;
    case PadButton::LeftTrigger:
        return PadButton::LeftShoulder;
    case PadButton::RightTrigger:
        return PadButton::RightShoulder;
    default:
        return button;
    }
}

QString labelOf(PadButton button)
{
    return QString::fromUtf8(namesOfPadButton(button).label);
}

QString fullNameOf(PadButton button)
{
    const char* full = namesOfPadButton(button).full;
    return full != nullptr ? QCoreApplication::translate("PadButton", full) : labelOf(button);
}

QString storedNameOf(PadButton button)
{
    return QString::fromUtf8(namesOfPadButton(button).stored);
}

std::optional<PadButton> padButtonStoredAs(const QString& name)
{
    for (std::size_t index = 0; index < padButtonCount; ++index) {
        const auto button = static_cast<PadButton>(index);
        if (storedNameOf(button).compare(name, Qt::CaseInsensitive) == 0)
            return button;
    }
    return std::nullopt;
}

} // namespace quarters
