// The small windows in which the Logic pane asks for one thing.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/sentences/WordPictures.h"

#include <QDialog>

namespace quarters {

/// It closes when the document changes, since its question may then be about something that has gone. It
/// deletes itself when it closes.
class SentencePopup : public QDialog {
public:
    /// A popup cannot open further windows, so what needs those must be a dialog.
    SentencePopup(QWidget& owner, const RulesDocument& document, const QString& title,
                  Qt::WindowType type = Qt::Popup);

    /// Puts the title above the content, and shows it under that widget, or else above or beside it.
    void openAt(const QWidget& anchor, QLayout* content);
    /// The same with buttons to accept and to cancel. A click outside then accepts too, if the button would.
    void openAt(const QWidget& anchor, QLayout* content, QPushButton* accept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QPushButton* m_accept = nullptr;
};

struct PickerEntry {
    QString key;
    QString label;
    QString help;
    SquarePicture picture;
    std::function<void()> choose;
};

/// Tests find an entry's item by its key, which it holds in this role.
inline constexpr int pickerKeyRole = Qt::UserRole + 1;

enum class PickerShape : std::uint8_t { Tiles, Lines };

/// Fills the popup with the entries, of which there are some, and opens it at the one with the current key.
void openPicker(SentencePopup& popup, const QWidget& anchor, PickerShape shape,
                const std::vector<PickerEntry>& entries, const QString& current = {});

} // namespace quarters
