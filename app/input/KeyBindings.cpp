#include "app/input/KeyBindings.h"

#include <array>

namespace quarters {

namespace {

/// In the order of Control.
constexpr std::array<std::array<PhysicalKey, 10>, maxSeats> defaultKeys{{
    {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_X, Qt::Key_Z, Qt::Key_C,
     Qt::Key_F, Qt::Key_S},
    {Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S, Qt::Key_G, Qt::Key_E, Qt::Key_Q, Qt::Key_1, Qt::Key_3,
     Qt::Key_2},
}};

} // namespace

std::vector<PhysicalKey> KeyBindings::keys(const GameDefinition& game, int keySet, const Button& button) const
{
    const QString key
        = QString::fromStdString("keys/" + game.id + "/set" + std::to_string(keySet + 1) + '/' + button.key);
    std::vector<PhysicalKey> bound;
    for (const QString& name : m_settings.get(Setting<QStringList>{key, {}})) {
        if (const QKeySequence sequence(name); sequence.count() == 1 && sequence[0].key() != Qt::Key_unknown)
            bound.push_back(sequence[0].key());
    }
    if (bound.empty()) {
        for (const Control control : button.controls)
            bound.push_back(defaultKeys[keySet][static_cast<std::size_t>(control)]);
    }
    return bound;
}

} // namespace quarters
