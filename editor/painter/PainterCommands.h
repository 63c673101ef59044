// The painter's buttons and its menu, each with a key.
#pragma once

#include "editor/painter/GridCanvas.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QMenu>

namespace quarters {

class PainterCommands : public QObject {
    Q_OBJECT

public:
    /// The keys work while the focus is inside the owner.
    PainterCommands(GridCanvas& canvas, QWidget* owner);

    /// The tools, the mirrors and the zoom.
    QLayout* createToolRow();
    /// Flip, turn, resize, and the menu.
    QLayout* createDrawingRow();

signals:
    /// The clipboard holds no drawing, but it may hold a whole level.
    void importWanted();

private:
    QAction* addButton(QBoxLayout* row, const QString& name, Glyph glyph, const QString& title,
                       const QKeySequence& key);
    void addTools(QBoxLayout* row);
    void addSymmetries(QBoxLayout* row);
    void addZoom(QBoxLayout* row);
    QMenu* createMenu();
    void askForSize();
    void copyAs(const LevelFormat& format);

    GridCanvas& m_canvas;
    DrawingEditor& m_editor = m_canvas.editor();
    QWidget* m_owner;
};

} // namespace quarters
