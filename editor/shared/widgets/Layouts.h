// Rows and columns, written as the list of what they hold.
#pragma once

#include <QBoxLayout>

#include <variant>

namespace quarters {

/// One part of a row or a column: a widget, a layout, or empty space that stretches.
struct LayoutPart {
    LayoutPart() = default;
    LayoutPart(auto* held, int share = 0) : content(held), stretch(share) {}

    std::variant<std::monostate, QWidget*, QLayout*> content;
    int stretch = 0;
};

inline constexpr LayoutPart spareRoom;

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts);
/// Gives the widget its layout. The spacing and the margins are zoomed, and a spacing of −1 is the style's.
QBoxLayout* layOutColumn(QWidget* widget, int spacing, std::initializer_list<LayoutPart> parts,
                         QMargins margins = {});

/// Puts everything inside the widget in the tab order in which it is laid out.
void orderTabsByLayout(QWidget* widget);

} // namespace quarters
