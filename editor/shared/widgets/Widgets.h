// The labels, buttons and questions that make all pages look alike.
#pragma once

#include "editor/shared/widgets/Icons.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include <cstdint>
#include <functional>

namespace quarters {

enum class TextRole : std::uint8_t {
    Title,   ///< The title of a page.
    Heading, ///< The title of a part of a page.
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

/// The label shows plain text, so it is safe for what users typed.
QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body);
/// A label that wraps its lines.
QLabel* makeRemark(TextRole role, const QString& text = {});
/// Sets the text of a remark, in the colour of a problem or else muted.
void setRemark(QLabel* remark, const QString& text, bool isProblem);

/// Tells the style that a push button is to be filled with the accent.
inline constexpr const char* primaryProperty = "primary";
/// A button for the most likely next step. It is filled with the accent colour.
QPushButton* makePrimaryButton(const QString& text);
/// Unlike a bare QPushButton outside a dialog, it answers Enter when it has the focus.
QPushButton* makeButton(const QString& text);
/// An action whose key works while the focus is inside the owner. Its tooltip names the key.
QAction* makeToolAction(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                        const QKeySequence& key = {});
/// A flat button with that default action, and of the same name.
QToolButton* makeToolButton(QWidget* owner, QAction* action);
/// Both at once.
QToolButton* makeToolButton(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                            const QKeySequence& key = {});

/// The button that accepts a dialog, and Cancel.
QLayout* makeDialogButtons(QDialog& dialog, const QString& accept);
/// The same with a button of the caller's, for a dialog that cannot always be accepted.
QLayout* makeDialogButtons(QDialog& dialog, QPushButton* yes);

/// Opens the menu under the button, with their right edges in line.
void popUpUnder(const QWidget& button, QMenu& menu);

/// A timer that does the action once, that long after it was last started.
QTimer* makeDelay(QObject* owner, int milliseconds, const std::function<void()>& action);

/// A box that shows plain text, so it is safe for what users typed. Its only button so far is `button`.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget* parent, const QString& text, StandardButton button = Cancel);
};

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
