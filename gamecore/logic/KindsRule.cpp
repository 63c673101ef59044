// The declaration of the rule `kinds`.
#include "gamecore/game/ThingLook.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Fields.h"

namespace quarters::logic {

namespace {

Rule symbolField()
{
    return {.key = "symbol",
            .label = phrase("Logic", "Symbol"),
            .help = phrase(
                "Logic", "The character that stands for it in a layer. Without one, it can only be spawned."),
            .minimum = 1,
            .maximum = 1,
            .ifAbsent = IfAbsent::MeansNone,
            .kind = RuleKind::Words};
}

Rule lookField()
{
    const std::array labels{
        phrase("Pictures", "Key"),          phrase("Pictures", "Door"),    phrase("Pictures", "Gate"),
        phrase("Pictures", "Gem"),          phrase("Pictures", "Crystal"), phrase("Pictures", "Coin"),
        phrase("Pictures", "Star"),         phrase("Pictures", "Heart"),   phrase("Pictures", "Crate"),
        phrase("Pictures", "Target"),       phrase("Pictures", "Flag"),    phrase("Pictures", "Exit"),
        phrase("Pictures", "Switch"),       phrase("Pictures", "Pad"),     phrase("Pictures", "Dot"),
        phrase("Pictures", "Boost"),        phrase("Pictures", "Crown"),   phrase("Pictures", "Stone"),
        phrase("Pictures", "Ice"),          phrase("Pictures", "Mine"),    phrase("Pictures", "Spikes"),
        phrase("Pictures", "Flames"),       phrase("Pictures", "Bomb"),    phrase("Pictures", "Skull"),
        phrase("Pictures", "Turret"),       phrase("Pictures", "Guard"),   phrase("Pictures", "Phantom"),
        phrase("Pictures", "Diver"),        phrase("Pictures", "Drone"),   phrase("Pictures", "Boss"),
        phrase("Pictures", "Gravity well"), phrase("Pictures", "Bolt"),    phrase("Pictures", "Shield"),
        phrase("Pictures", "Spread shot"),  phrase("Pictures", "Clock"),   phrase("Pictures", "Potion"),
        phrase("Pictures", "Hostage"),      phrase("Pictures", "Armour")};
    static_assert(std::tuple_size_v<decltype(labels)> == namedPictures.size());
    Rule look = choiceField(
        {"look", phrase("Logic", "Picture"),
         phrase("Logic", "One of our pictures, or rows of pixels. Left out, it suits the touch.")},
        {});
    for (std::size_t picture = 0; picture < labels.size(); ++picture)
        look.choices.push_back({std::string(namedPictures[picture].key), labels[picture]});
    look.kind = RuleKind::Picture;
    look.maximum = Bitmap::maxHeight;
    return onlyLook(std::move(look));
}

Rule colorField()
{
    const std::array labels{
        phrase("Logic", "Ink"),    phrase("Logic", "Grey"),   phrase("Logic", "Wall colour"),
        phrase("Logic", "Red"),    phrase("Logic", "Orange"), phrase("Logic", "Yellow"),
        phrase("Logic", "Green"),  phrase("Logic", "Cyan"),   phrase("Logic", "Blue"),
        phrase("Logic", "Purple"), phrase("Logic", "Pink")};
    static_assert(std::tuple_size_v<decltype(labels)> == colorKeys.size());
    Rule color = choiceField(
        {"color", phrase("Logic", "Colour"), phrase("Logic", "Left out, it suits the look.")}, {});
    for (std::size_t role = 0; role < labels.size(); ++role)
        color.choices.push_back({std::string(colorKeys[role]), labels[role]});
    return onlyLook(std::move(color));
}

Rule touchField()
{
    return choiceField({"touch", phrase("Logic", "When touched"),
                        phrase("Logic", "What happens when a player comes onto it.")},
                       {{"none", phrase("Logic", "Is passed over")},
                        {"collect", phrase("Logic", "Is collected")},
                        {"solid", phrase("Logic", "Is solid")},
                        {"deadly", phrase("Logic", "Is deadly")},
                        {"push", phrase("Logic", "Is pushed")}},
                       "none");
}

Rule motionField()
{
    return choiceField({"motion", phrase("Logic", "Motion"), phrase("Logic", "How it moves.")},
                       {{"still", phrase("Logic", "Stands still")},
                        {"drift", phrase("Logic", "Goes straight on")},
                        {"bounce", phrase("Logic", "Bounces")},
                        {"track", phrase("Logic", "Follows a track")},
                        {"chase", phrase("Logic", "Chases a player")},
                        {"march", phrase("Logic", "Marches with the rack")}},
                       "still");
}

Rule headingField()
{
    return choiceField({"heading", phrase("Logic", "Heading"), phrase("Logic", "The way that it sets off.")},
                       {{"up", phrase("Logic", "Up")},
                        {"upRight", phrase("Logic", "Up and right")},
                        {"right", phrase("Logic", "Right")},
                        {"downRight", phrase("Logic", "Down and right")},
                        {"down", phrase("Logic", "Down")},
                        {"downLeft", phrase("Logic", "Down and left")},
                        {"left", phrase("Logic", "Left")},
                        {"upLeft", phrase("Logic", "Up and left")}},
                       "right");
}

} // namespace

Rule kindsRule(const Vocabulary& vocabulary)
{
    return {
        .key = "kinds",
        .label = phrase("Logic", "Kinds"),
        .help = phrase("Logic", "The things that this level has, such as a key, a door or a boss."),
        .maximum = maxKinds,
        .itemName = phrase("Logic", "Kind %1"),
        .columns = {
            nameField({"name", phrase("Logic", "Name"), phrase("Logic", "What sentences call it.")},
                      NameOf::Kind, vocabulary),
            symbolField(),
            lookField(),
            colorField(),
            withUnit(numberField({"size", phrase("Logic", "Size"),
                                  phrase("Logic", "How many cells it has on a side.")},
                                 1, maxThingSize, 1),
                     plural("Logic", "cell(s)")),
            touchField(),
            withLeastMeaning(
                numberField({"hits", phrase("Logic", "Hits to destroy"),
                             phrase("Logic", "How many shots or line clears destroy it. With 0, none do.")},
                            0, 10'000, 0),
                phrase("Logic", "Unbreakable")),
            numberField({"points", phrase("Logic", "Points"),
                         phrase("Logic", "What it scores when it is collected or destroyed.")},
                        -1'000'000, 1'000'000, 0),
            motionField(),
            optional(nameField(
                {"along", phrase("Logic", "Track"), phrase("Logic", "The kind whose cells are its track.")},
                NameOf::Kind, vocabulary)),
            headingField(),
            withUnit(numberField({"speed", phrase("Logic", "Speed"),
                                  phrase("Logic", "How many cells it moves in a second.")},
                                 0, 6000, 200),
                     phrase("Logic", "cells/s"), 2),
            numberField({"pull", phrase("Logic", "Pull"),
                         phrase("Logic",
                                "How it attracts ships and shots from 200 pixels away, in pixels a second "
                                "squared. Negative repels.")},
                        -10'000, 10'000, 0),
            withLeastMeaning(
                secondsField(
                    {"firesEvery", phrase("Logic", "Fires every"),
                     phrase("Logic",
                            "The time between its shots at the nearest player. With 0, it never fires.")}),
                phrase("Logic", "Never")),
            optional(
                nameField({"leaves", phrase("Logic", "Leaves behind"),
                           phrase("Logic", "The kind that appears where it was collected or destroyed.")},
                          NameOf::Kind, vocabulary)),
            withLeastMeaning(
                secondsField({"lastsSeconds", phrase("Logic", "Lasts"),
                              phrase("Logic", "It disappears after this long. With 0, it stays.")}),
                phrase("Logic", "For ever")),
            onlyLook(
                {.key = "part",
                 .help = phrase("Logic", "The editor notes here which ready-made part brought this kind."),
                 .maximum = 100,
                 .kind = RuleKind::Words}),
        }};
}

} // namespace quarters::logic
