#include "editor/painter/PainterCommands.h"

#include "editor/painter/ResizeDialog.h"
#include "editor/shared/text/Translated.h"

#include <QClipboard>
#include <QGuiApplication>

namespace quarters {

PainterCommands::PainterCommands(GridCanvas& canvas, QWidget* owner)
    : QObject(owner)
    , m_canvas(canvas)
    , m_owner(owner)
{
}

QLayout* PainterCommands::createToolRow()
{
    QBoxLayout* row = makeRow({});
    row->setSpacing(0);
    addTools(row);
    row->addSpacing(10);
    addSymmetries(row);
    row->addStretch();
    addZoom(row);
    return row;
}

QLayout* PainterCommands::createDrawingRow()
{
    QBoxLayout* row = makeRow({});
    row->setSpacing(0);
    const auto add = [&](Reshape how, const char* name, Glyph glyph, const QString& title, Qt::Key key) {
        connect(addButton(row, name, glyph, title, key), &QAction::triggered, this,
                [this, how] { m_editor.reshape(how); });
    };
    add(Reshape::FlipSides, "flipSides", Glyph::FlipSides, tr("Flip left and right"), Qt::Key_H);
    add(Reshape::FlipTop, "flipTop", Glyph::FlipTop, tr("Flip top and bottom"), Qt::Key_V);
    add(Reshape::TurnRight, "turnRight", Glyph::QuarterTurn, tr("Turn clockwise"), Qt::Key_T);
    if (!m_editor.sizeRange().isFixed()) {
        connect(addButton(row, "resize", Glyph::Resize, tr("Resize the arena…"), Qt::Key_A),
                &QAction::triggered, this, &PainterCommands::askForSize);
    }
    QAction* more = addButton(row, "drawingMenu", Glyph::More, tr("Copy, paste and more"), Qt::Key_M);
    connect(more, &QAction::triggered, this,
            [button = row->itemAt(row->count() - 1)->widget(), menu = createMenu()] {
                popUpUnder(*button, *menu);
            });
    return row;
}

QAction* PainterCommands::addButton(QBoxLayout* row, const QString& name, Glyph glyph, const QString& title,
                                    const QKeySequence& key)
{
    QToolButton* button = makeToolButton(m_owner, name, glyph, title, key);
    row->addWidget(button);
    return button->defaultAction();
}

void PainterCommands::addTools(QBoxLayout* row)
{
    const auto add = [&](ToolKind kind, const char* name, Glyph glyph, const QString& title, Qt::Key key) {
        QAction* action = addButton(row, name, glyph, title, key);
        action->setCheckable(true);
        action->setChecked(kind == m_editor.toolKind());
        connect(action, &QAction::triggered, this, [this, kind] { m_editor.setToolKind(kind); });
        connect(&m_editor, &DrawingEditor::changed, action,
                [this, action, kind] { action->setChecked(kind == m_editor.toolKind()); });
    };
    add(ToolKind::Pencil, "pencil", Glyph::Pencil, tr("Pencil"), Qt::Key_B);
    add(ToolKind::Eraser, "eraser", Glyph::Eraser, tr("Eraser"), Qt::Key_E);
    if (m_editor.rules().grid != nullptr) {
        add(ToolKind::Line, "line", Glyph::Line, tr("Line"), Qt::Key_L);
        add(ToolKind::Rectangle, "rectangle", Glyph::Rectangle, tr("Rectangle; solid with Shift"), Qt::Key_R);
        add(ToolKind::Fill, "fill", Glyph::Fill, tr("Fill"), Qt::Key_F);
        add(ToolKind::Pipette, "pipette", Glyph::Pipette, tr("Pick up what a cell holds"), Qt::Key_I);
        add(ToolKind::Stamp, "stamp", Glyph::Stamp, tr("Stamp what is selected or copied"), Qt::Key_P);
    }
    add(ToolKind::Select, "select", Glyph::Select, tr("Select and move"), Qt::Key_S);
}

void PainterCommands::addSymmetries(QBoxLayout* row)
{
    const auto add = [&](bool Symmetry::* kind, QAction* action) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, kind](bool on) {
            Symmetry symmetry = m_editor.context().symmetry;
            symmetry.*kind = on;
            m_editor.setSymmetry(symmetry);
        });
    };
    add(&Symmetry::leftRight,
        addButton(row, "mirrorSides", Glyph::MirrorSides, tr("Mirror left and right"), Qt::Key_X));
    add(&Symmetry::topBottom,
        addButton(row, "mirrorTop", Glyph::MirrorTop, tr("Mirror top and bottom"), Qt::Key_Y));
    add(&Symmetry::halfTurn, addButton(row, "halfTurn", Glyph::HalfTurn, tr("Point symmetry"), Qt::Key_Z));
}

void PainterCommands::addZoom(QBoxLayout* row)
{
    const auto add = [&](double factor, QAction* action) {
        connect(action, &QAction::triggered, this,
                [this, factor] { m_canvas.zoomBy(factor, m_canvas.viewport()->rect().center()); });
    };
    constexpr double step = 1.5;
    add(1 / step, addButton(row, "zoomOut", Glyph::ZoomOut, tr("Zoom out"), Qt::Key_Minus));
    QAction* zoomIn = addButton(row, "zoomIn", Glyph::ZoomIn, tr("Zoom in"), Qt::Key_Plus);
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(step, zoomIn);
    add(0, addButton(row, "zoomToFit", Glyph::ZoomToFit, tr("Show all"), Qt::Key_0));
}

QMenu* PainterCommands::createMenu()
{
    auto* menu = new QMenu(m_owner);
    const auto add
        = [&](const QString& name, const QString& text, const QKeySequence& key, const auto& command) {
              QAction* action = withName(name, menu->addAction(text, key, this, command));
              action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
              m_owner->addAction(action); // The key then works while the menu is closed.
          };
    add("selectAll", tr("Select all"), QKeySequence::SelectAll,
        [this] { m_editor.select(m_editor.arena()); });
    add("cut", tr("Cut"), QKeySequence::Cut, [this] {
        m_editor.copy();
        m_editor.erase();
    });
    add("copy", tr("Copy"), QKeySequence::Copy, [this] { m_editor.copy(); });
    for (const LevelFormat& format : m_editor.game().levelFormats) {
        if (format.write != nullptr) {
            add("copyAs", tr("Copy as %1").arg(translated(format.name)), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                [this, &format] { copyAs(format); });
        }
    }
    add("pasteRows", tr("Paste"), QKeySequence::Paste, [this] {
        if (!m_editor.paste(m_canvas.placeToPaste()))
            emit importWanted();
    });
    menu->addSeparator();
    add("turnLeft", tr("Turn anticlockwise"), Qt::SHIFT | Qt::Key_T,
        [this] { m_editor.reshape(Reshape::TurnLeft); });
    if (!m_editor.sizeRange().isFixed())
        add("crop", tr("Crop to the selection"), Qt::Key_C, [this] { m_editor.cropToSelection(); });
    add("clear", tr("Clear"), {}, [this] { m_editor.erase(); });
    return menu;
}

void PainterCommands::askForSize()
{
    auto* dialog = new ResizeDialog(m_editor.arena().size(), m_editor.sizeRange(),
                                    m_editor.rules().arena().anchor, m_owner);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_editor.resizeTo(dialog->area()); });
    dialog->open();
}

void PainterCommands::copyAs(const LevelFormat& format)
{
    if (!m_editor.document().problems().empty()) {
        emit m_editor.remarked(tr("Mend the problems first."));
        return;
    }
    try {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(format.write(m_editor.document().values())));
        emit m_editor.remarked(tr("Copied as %1.").arg(translated(format.name)));
    } catch (const Refusal& refusal) {
        emit m_editor.remarked(messagesOf(refusal.problems()));
    }
}

} // namespace quarters
