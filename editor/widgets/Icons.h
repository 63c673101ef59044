// The editor's icons: line drawings in the palette's colours, sharp at any scale.
#pragma once

#include <QIcon>

#include <cstdint>

namespace quarters {

enum class Glyph : std::uint8_t {
    Undo,
    Redo,
    Reset,
    Link,
    More,
    Close,
    Add,
    Duplicate,
    Remove,
    Up,
    Down,
    Copy,
    Paste,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    MirrorSides,
    MirrorTop,
    HalfTurn,
    Clear,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
};

QIcon iconOf(Glyph glyph);

} // namespace quarters
