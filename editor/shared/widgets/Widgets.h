// The few building blocks that give every page the same voice.
#pragma once

#include "editor/shared/widgets/Icons.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <cstdint>
#include <functional>

namespace quarters {

enum class TextRole : std::uint8_t {
    Title,   ///< Of a page.
    Heading, ///< Of a part of a page.
    Body,
    Muted,
    Caption, ///< Small capitals above a value or a control.
    Problem,
};

/// Gives a new widget the name by which tests know it.
template <typename Widget>
Widget* withName(const QString& name, Widget* widget)
{
    widget->setObjectName(name);
    return widget;
}

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight = QFont::Normal);

/// Always plain text, so it is safe for what users typed.
QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body);
/// A label that wraps its lines.
QLabel* makeRemark(TextRole role, const QString& text = {});
/// Turns a muted remark into a problem, and back.
void setRemark(QLabel* remark, const QString& text, bool isProblem);

/// Tells the style that a push button is to be filled with the accent.
inline constexpr const char* primaryProperty = "primary";
/// Filled with the accent: the next step.
QPushButton* makePrimaryButton(const QString& text);
/// Unlike a bare QPushButton outside a dialog, it answers Enter when it has the focus.
QPushButton* makeButton(const QString& text);
/// A flat button with a default action of the same name, whose key works while the focus is inside the
/// owner. Its tooltip names the key.
QToolButton* makeToolButton(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                            const QKeySequence& key = {});

/// The button that accepts a dialog, and Cancel.
QLayout* makeDialogButtons(QDialog& dialog, const QString& accept);

/// Asks in plain text before something is lost, with Cancel as the default. It does not wait for the answer.
void askToConfirm(QWidget& parent, const QString& question, const QString& yes,
                  const std::function<void()>& confirmed);

/// A rounded surface that lies on the window.
class Card : public QWidget {
public:
    static constexpr int radius = 12;

    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quarters
