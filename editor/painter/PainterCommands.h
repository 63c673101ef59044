// The bar of the painter's tools and menus. Each has a name that can be seen, and a key.
#pragma once

#include "editor/painter/GridCanvas.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QMenu>

namespace quarters {

class PainterCommands : public QWidget {
    Q_OBJECT

public:
    /// The keys work while the focus is inside the owner.
    PainterCommands(GridCanvas& canvas, QWidget* owner);

signals:
    /// The clipboard holds no drawing, but it may hold a whole level.
    void importWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeNamedButton(const QString& name, Glyph glyph, const QString& label, const QString& title,
                                 const QKeySequence& key);
    QMenu* addMenu(const QString& name, Glyph glyph, const QString& label, const QKeySequence& key = {});
    QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& command);
    void addTools();
    void addMirrorMenu();
    void addArrangeMenu();
    void addEditMenu();
    void addZoomMenu();
    void askForSize();
    void copyAs(const LevelFormat& format);

    GridCanvas& m_canvas;
    DrawingEditor& m_editor = m_canvas.editor();
    QWidget* m_owner;
    QBoxLayout* m_tools = makeRow({});
    QBoxLayout* m_menus = makeRow({});
    QList<QToolButton*> m_menuButtons;
};

} // namespace quarters
