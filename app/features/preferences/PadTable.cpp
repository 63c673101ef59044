#include "app/features/preferences/PadTable.h"

#include "app/features/preferences/PadSlot.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

PadTable::PadTable(Services& services, const GameDefinition& game) : BindingTable(services, game, 0)
{
    build({.headings = {tr("Button"), tr("Second button")},
           .help
           = tr("Choose a button to change it. Start keeps the old one. Y or Delete removes a second one."),
           .reset = tr("Reset buttons"),
           .resetName = "resetPadButtons"});
    addNote(tr("The left stick works like the cross, and a trigger like its shoulder button, unless you give "
               "them a job of their own. Start always pauses, and Back always goes back."));

    QLabel* absence = withName("noGamepad", addNote(tr("Plug in a gamepad to change its buttons.")));
    const auto showAbsence = [absence, &pads = services.pads] { absence->setVisible(!pads.hasAny()); };
    showAbsence();
    for (const auto change : {&Gamepads::pluggedIn, &Gamepads::unplugged})
        connect(&services.pads, change, this, showAbsence);
}

BindingSlot* PadTable::makeSlot(const Button& button, int slot)
{
    auto* place = new PadSlot;
    connect(place, &PadSlot::chosen, this, [this, &button, slot](PadButton padButton) {
        input().padBindings().bind(game(), button, slot, padButton);
    });
    return place;
}

std::vector<BindingSlot::Content> PadTable::contentsOf(const Button& button) const
{
    std::vector<BindingSlot::Content> contents;
    for (const PadButton padButton : input().padBindings().buttons(game(), button))
        contents.push_back({labelOf(padButton), fullNameOf(padButton), warningFor(padButton)});
    return contents;
}

void PadTable::unbind(const Button& button, int slot)
{
    input().padBindings().unbind(game(), button, slot);
}

void PadTable::reset()
{
    input().padBindings().reset(game());
}

QString PadTable::warningFor(PadButton padButton) const
{
    const Seating alone = seatingOf(1);
    std::vector<KeyBindings::Use> uses;
    for (const Button* button : input().padBindings().usesOf(padButton, alone, alone.places.front()))
        uses.push_back({player(), button});
    return clashAmong(labelOf(padButton), uses);
}

} // namespace quarters
