// The few building blocks that give every page the same voice.
#pragma once

#include <QLabel>
#include <QPushButton>

#include <cstdint>

namespace quarters {

enum class TextRole : std::uint8_t {
    Title,   ///< Of a page.
    Heading, ///< Of a part of a page.
    Body,
    Muted,
    Caption, ///< Small capitals above a value or a control.
    Problem,
};

/// Always plain text, so it is safe for what users typed.
QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body);

/// Tells the style that a push button is to be filled with the accent.
inline constexpr const char* primaryProperty = "primary";
/// Filled with the accent: the next step.
QPushButton* makePrimaryButton(const QString& text);
/// Unlike a bare QPushButton outside a dialog, it answers Enter when it has the focus.
QPushButton* makeButton(const QString& text);

/// A rounded surface that lies on the window.
class Card : public QWidget {
public:
    static constexpr int radius = 12;

    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quarters
