#include "app/features/preferences/KeyTable.h"

#include "app/features/preferences/KeySlot.h"

namespace quarters {

KeyTable::KeyTable(Services& services, const GameDefinition& game, int player, int players)
    : BindingTable(services, game, player)
    , m_players(players)
{
    build({.headings = {tr("Key"), tr("Second key")},
           .help = tr("Choose a key to change it. Delete removes a second key."),
           .reset = tr("Reset keys"),
           .resetName = "resetKeys"});
}

BindingSlot* KeyTable::makeSlot(const Button& button, int slot)
{
    auto* place = new KeySlot;
    connect(place, &KeySlot::chosen, this, [this, &button, slot](PhysicalKey key) {
        input().bindings().bind(game(), player(), button, slot, key);
    });
    return place;
}

std::vector<BindingSlot::Content> KeyTable::contentsOf(const Button& button) const
{
    std::vector<BindingSlot::Content> contents;
    for (const PhysicalKey key : input().bindings().keys(game(), player(), button))
        contents.push_back({.label = input().keyNames().of(key), .warning = warningFor(key)});
    return contents;
}

void KeyTable::unbind(const Button& button, int slot)
{
    input().bindings().unbind(game(), player(), button, slot);
}

void KeyTable::reset()
{
    input().bindings().reset(game(), player());
}

QString KeyTable::warningFor(PhysicalKey key) const
{
    const KeyNames& names = input().keyNames();
    if (QString clash = clashAmong(names.of(key), input().bindings().usesOf(key, seatingOf(m_players)));
        !clash.isEmpty())
        return clash;

    const std::map<Qt::Key, QString> windowKeys{{names.placeOf(Qt::Key_P), tr("Pause")},
                                                {names.placeOf(Qt::Key_R), tr("Restart")},
                                                {names.placeOf(Qt::Key_M), tr("Mute")}};
    if (windowKeys.contains(key.cap))
        return tr("In this game, %1 no longer works as “%2”.").arg(names.of(key), windowKeys.at(key.cap));
    return {};
}

} // namespace quarters
