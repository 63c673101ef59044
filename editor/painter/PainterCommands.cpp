#include "editor/painter/PainterCommands.h"

#include "editor/painter/ResizeDialog.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QClipboard>
#include <QGuiApplication>

namespace quarters {

PainterCommands::PainterCommands(GridCanvas& canvas, QWidget* owner)
    : QWidget(owner)
    , m_canvas(canvas)
    , m_owner(owner)
{
    addTools();
    addMirrorMenu();
    addArrangeMenu();
    addEditMenu();
    addZoomMenu();
    for (QBoxLayout* row : {m_tools, m_menus}) {
        row->setSpacing(0);
        row->addStretch();
    }
    layOutColumn(this, 0, {{m_tools, 1}, m_menus});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

/// The menus stand beside the tools if there is room, and otherwise in a lower row of their own.
void PainterCommands::resizeEvent(QResizeEvent* /*event*/)
{
    int needed = m_tools->sizeHint().width();
    for (const QToolButton* button : std::as_const(m_menuButtons))
        needed
            += std::max(button->fontMetrics().horizontalAdvance(button->text()), button->iconSize().width())
            + zoomed(20);
    const bool isOneRow = width() >= needed;
    static_cast<QBoxLayout*>(layout())->setDirection(isOneRow ? QBoxLayout::LeftToRight
                                                              : QBoxLayout::TopToBottom);
    for (QToolButton* button : std::as_const(m_menuButtons))
        button->setToolButtonStyle(isOneRow ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextBesideIcon);
}

QToolButton* PainterCommands::makeNamedButton(const QString& name, Glyph glyph, const QString& label,
                                              const QString& title, const QKeySequence& key)
{
    QToolButton* button = makeToolButton(m_owner, name, glyph, title, key);
    button->defaultAction()->setIconText(label);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setFont(scaledFont(button->font(), 0.82));
    // In a narrow window it gives up its margins, and never its letters.
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(label) + zoomed(5));
    return button;
}

QMenu* PainterCommands::addMenu(const QString& name, Glyph glyph, const QString& label,
                                const QKeySequence& key)
{
    QToolButton* button = makeNamedButton(name, glyph, label, label, key);
    m_menus->addWidget(button);
    m_menuButtons << button;
    auto* menu = new QMenu(m_owner);
    connect(button, &QToolButton::triggered, menu, [button, menu] { popUpUnder(*button, *menu); });
    return menu;
}

QAction* PainterCommands::addCommand(QMenu* menu, const QString& name, const QString& text,
                                     const QKeySequence& key, const std::function<void()>& command)
{
    QAction* action = withName(name, menu->addAction(text, key, this, command));
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_owner->addAction(action); // The key then works while the menu is closed.
    return action;
}

void PainterCommands::addTools()
{
    const auto add = [&](ToolKind kind, const char* name, Glyph glyph, Qt::Key key, const QString& label,
                         const QString& title = {}) {
        QToolButton* button = makeNamedButton(name, glyph, label, title.isEmpty() ? label : title, key);
        m_tools->addWidget(button);
        QAction* action = button->defaultAction();
        action->setCheckable(true);
        action->setChecked(kind == m_editor.toolKind());
        connect(action, &QAction::triggered, this, [this, kind] { m_editor.setToolKind(kind); });
        connect(&m_editor, &DrawingEditor::changed, action,
                [this, action, kind] { action->setChecked(kind == m_editor.toolKind()); });
    };
    add(ToolKind::Pencil, "pencil", Glyph::Pencil, Qt::Key_B, tr("Pencil"));
    add(ToolKind::Eraser, "eraser", Glyph::Eraser, Qt::Key_E, tr("Eraser"));
    add(ToolKind::Select, "select", Glyph::Select, Qt::Key_S, tr("Select"), tr("Select and move"));
    add(ToolKind::Line, "line", Glyph::Line, Qt::Key_L, tr("Line"));
    add(ToolKind::Rectangle, "rectangle", Glyph::Rectangle, Qt::Key_R, tr("Rectangle"),
        tr("Rectangle; solid with Shift"));
    add(ToolKind::Fill, "fill", Glyph::Fill, Qt::Key_F, tr("Fill"));
    add(ToolKind::Pipette, "pipette", Glyph::Pipette, Qt::Key_I, tr("Pick"), tr("Pick up what a cell holds"));
    add(ToolKind::Stamp, "stamp", Glyph::Stamp, Qt::Key_P, tr("Stamp"),
        tr("Stamp what is selected or copied"));
}

void PainterCommands::addMirrorMenu()
{
    QMenu* menu = addMenu("mirrorMenu", Glyph::MirrorSides, tr("Symmetry"));
    const auto add = [&](bool Symmetry::* kind, const char* name, const QString& text, Qt::Key key) {
        const auto toggle = [this, kind] {
            Symmetry symmetry = m_editor.context().symmetry;
            symmetry.*kind = !(symmetry.*kind);
            m_editor.setSymmetry(symmetry);
        };
        addCommand(menu, name, text, key, toggle)->setCheckable(true);
    };
    add(&Symmetry::leftRight, "mirrorSides", tr("Mirror left and right"), Qt::Key_X);
    add(&Symmetry::topBottom, "mirrorTop", tr("Mirror top and bottom"), Qt::Key_Y);
    add(&Symmetry::halfTurn, "halfTurn", tr("Point symmetry"), Qt::Key_Z);
}

void PainterCommands::addArrangeMenu()
{
    QMenu* menu = addMenu("arrangeMenu", Glyph::QuarterTurn, tr("Arrange"));
    const auto add = [&](Reshape how, const char* name, const QString& text, const QKeySequence& key) {
        addCommand(menu, name, text, key, [this, how] { m_editor.reshape(how); });
    };
    add(Reshape::FlipSides, "flipSides", tr("Flip left and right"), Qt::Key_H);
    add(Reshape::FlipTop, "flipTop", tr("Flip top and bottom"), Qt::Key_V);
    add(Reshape::TurnRight, "turnRight", tr("Turn clockwise"), Qt::Key_T);
    add(Reshape::TurnLeft, "turnLeft", tr("Turn anticlockwise"), Qt::SHIFT | Qt::Key_T);
    if (m_editor.sizeRange().isFixed())
        return;
    menu->addSeparator();
    addCommand(menu, "resize", tr("Resize the arena…"), Qt::Key_A, [this] { askForSize(); });
    addCommand(menu, "crop", tr("Crop to the selection"), Qt::Key_C, [this] { m_editor.cropToSelection(); });
}

void PainterCommands::addEditMenu()
{
    QMenu* menu = addMenu("drawingMenu", Glyph::Paste, tr("Edit"), Qt::Key_M);
    addCommand(menu, "selectAll", tr("Select all"), QKeySequence::SelectAll,
               [this] { m_editor.select(m_editor.arena()); });
    addCommand(menu, "cut", tr("Cut"), QKeySequence::Cut, [this] {
        m_editor.copy();
        m_editor.erase();
    });
    addCommand(menu, "copy", tr("Copy"), QKeySequence::Copy, [this] { m_editor.copy(); });
    for (const LevelFormat& format : m_editor.game().levelFormats) {
        if (format.write != nullptr) {
            addCommand(menu, "copyAs", tr("Copy as %1").arg(translated(format.name)),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this, &format] { copyAs(format); });
        }
    }
    addCommand(menu, "pasteRows", tr("Paste"), QKeySequence::Paste, [this] {
        if (!m_editor.paste(m_canvas.placeToPaste()))
            emit importWanted();
    });
    addCommand(menu, "clear", tr("Clear"), {}, [this] { m_editor.erase(); });
}

void PainterCommands::addZoomMenu()
{
    QMenu* menu = addMenu("zoomMenu", Glyph::ZoomIn, tr("Zoom"));
    const auto add = [&](double factor, const char* name, const QString& text, Qt::Key key) {
        return addCommand(menu, name, text, key,
                          [this, factor] { m_canvas.zoomBy(factor, m_canvas.viewport()->rect().center()); });
    };
    constexpr double step = 1.5;
    add(step, "zoomIn", tr("Zoom in"), Qt::Key_Plus)->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(1 / step, "zoomOut", tr("Zoom out"), Qt::Key_Minus);
    add(0, "zoomToFit", tr("Show all"), Qt::Key_0);
}

void PainterCommands::askForSize()
{
    auto* dialog = new ResizeDialog(m_editor.arena().size(), m_editor.sizeRange(),
                                    m_editor.rules().shape.anchor, m_owner);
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
