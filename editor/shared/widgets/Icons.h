// Every icon and sign of the program, drawn so that it is sharp at any scale and needs no font.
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
    Bin,
    Up,
    Down,
    Copy,
    Paste,
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Pipette,
    Select,
    Stamp,
    FlipSides,
    FlipTop,
    QuarterTurn,
    Resize,
    MirrorSides,
    MirrorTop,
    HalfTurn,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ChevronUp,
    ChevronDown,
    Tick,
    Play, ///< This glyph and the later ones are filled, as on a media player.
    Pause,
    StepBack,
    StepForward,
};

/// The side of the square that glyphs are designed in.
inline constexpr int glyphSize = 20;

/// The icon has the colour of the palette's text.
QIcon iconOf(Glyph glyph);
void paintGlyph(QPainter& painter, Glyph glyph, QPointF center, const QColor& color, double size = glyphSize);

} // namespace quarters
