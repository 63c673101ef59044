// All that can be done to one picture of a document, apart from any widget. Each stroke and each command is
// one undo step.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/tools/Tool.h"
#include "gamecore/game/GameDefinition.h"

namespace quarters {

class DrawingEditor : public QObject {
    Q_OBJECT

public:
    DrawingEditor(const GameDefinition& game, RulesDocument& document, DrawnRules rules);

    const GameDefinition& game() const { return m_game; }
    RulesDocument& document() const { return m_document; }
    const DrawnRules& rules() const { return m_rules; }
    const ToolContext& context() const { return m_context; }
    QRect arena() const { return areaOf(m_context.drawing.cells); }
    const SizeRange& sizeRange() const { return m_sizeRange; }

    ToolKind toolKind() const { return m_toolKind; }
    /// Choosing the stamp loads it with the selection, or else with what is on the clipboard.
    void setToolKind(ToolKind kind);
    /// If the chosen tool cannot paint with that brush, the pencil is chosen.
    void setBrush(const Brush& brush);
    void setSymmetry(const Symmetry& symmetry);

    /// The tool that is drawing now. It is null between strokes.
    const Tool* stroke() const { return m_stroke.get(); }
    void beginStroke(const Press& press);
    void continueStroke(Cell cell);
    void endStroke();
    void cancelStroke();

    bool hasSelection() const { return !m_context.selection.isEmpty(); }
    void select(const QRect& area);
    void nudgeSelection(Cell by);

    // With no selection, these are for the whole drawing.
    void copy();
    void erase();
    /// While the stamp tool is chosen, this flips or turns the stamp and not the drawing.
    void reshape(Reshape how);

    /// Pastes rows of text as a selection that can still be moved, and enlarges the arena if they need it.
    /// Rows that cover the whole arena replace the drawing. Returns false if the clipboard holds something
    /// else.
    bool paste(Cell topLeft);
    /// The arena becomes that area, which may reach beyond it and has a size within range.
    void resizeTo(const QRect& area);
    void cropToSelection();

signals:
    /// The drawing, the brush, the selection, the tool or the stroke has changed.
    void changed();
    void remarked(const QString& remark);

private:
    std::optional<Drawing> clipboardDrawing();
    QRect selectionOrAll() const { return hasSelection() ? m_context.selection.area() : arena(); }
    bool mayTurnInto(QSize size) const;
    bool allows(QSize size) const;
    void followDocument();
    void store(RulesDocument::Step step = RulesDocument::Step::Single);

    const GameDefinition& m_game;
    RulesDocument& m_document;
    DrawnRules m_rules;
    SizeRange m_sizeRange;
    ToolContext m_context;
    ToolKind m_toolKind = ToolKind::Pencil;
    std::unique_ptr<Tool> m_stroke;
    /// What was last copied. The clipboard's text lacks the order of the starts and the cells under them.
    Drawing m_copied;
    /// The last run of resizes, so that an arena which grows again gets back what was cut off.
    struct {
        Drawing before;
        QPoint origin; ///< Where the arena's corner lies in `before`.
        Drawing after;
    } m_resizing;
    bool m_isStoring = false;
};

} // namespace quarters
