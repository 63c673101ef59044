// All that can be done to one picture of a document, apart from any widget. Each stroke and each command is
// one undo step.
#pragma once

#include "editor/document/LevelCursor.h"
#include "editor/painter/DrawingStore.h"
#include "editor/tools/Tool.h"

namespace quarters {

class DrawingEditor : public QObject {
    Q_OBJECT

public:
    DrawingEditor(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor,
                  PaintedRules rules);

    const GameDefinition& game() const { return m_game; }
    RulesDocument& document() const { return m_document; }
    LevelCursor& cursor() const { return m_cursor; }
    const PaintedRules& rules() const { return m_store.rules(); }
    const ToolContext& context() const { return m_context; }
    QRect arena() const { return m_context.drawing.area(); }
    /// What can be seen above the ground, in the order in which it is drawn.
    const std::vector<PlacedSymbol>& things() const { return m_things; }
    const SizeRange& sizeRange() const { return m_sizeRange; }

    ToolKind toolKind() const { return m_toolKind; }
    /// Choosing the stamp loads it with the selection, or else with what is on the clipboard.
    void setToolKind(ToolKind kind);
    /// If the chosen tool cannot paint with that brush, the pencil is chosen.
    void setBrush(const Brush& brush);
    void setSymmetry(const Symmetry& symmetry);
    /// That of the first row of the palette.
    Brush firstBrush() const;
    /// Chooses the brush for a kind, which may be one of the game's own.
    void chooseKind(const std::string& name);

    /// A hidden layer is neither seen nor changed, unless it is the current one. It is played all the same.
    bool isHidden(const std::string& layer) const { return m_hiddenLayers.contains(layer); }
    void setHidden(const std::string& layer, bool isHidden);

    /// The tool that is drawing now. It is null between strokes.
    const Tool* stroke() const { return m_stroke.get(); }
    void beginStroke(const Press& press);
    void continueStroke(Cell cell);
    void endStroke();
    void cancelStroke();

    bool hasSelection() const { return !m_context.selection.isEmpty(); }
    void select(const QRect& area);
    void nudgeSelection(Cell by);

    // With no selection, these are for all that is shown strongly.
    void copy();
    void erase();
    /// While the stamp tool is chosen, this flips or turns the stamp and not the drawing.
    void reshape(Reshape how);

    /// Pastes cells as a selection that can still be moved, and enlarges the arena if they need it.
    /// Cells that cover the whole arena replace what is shown strongly. Returns false if the clipboard holds
    /// something else.
    bool paste(Cell topLeft);
    /// The arena becomes that area, which may reach beyond it and has a size within range.
    void resizeTo(const QRect& area);
    void cropToSelection();

signals:
    /// The drawing, the brush, the selection, the tool or the stroke has changed.
    void changed();
    /// A stroke that has painted something with the brush has ended.
    void painted();
    void remarked(const QString& remark);

private:
    void loadStamp();
    void giveBrushSymbol();
    QRect selectionOrAll() const { return hasSelection() ? m_context.selection.area() : arena(); }
    bool mayTurnInto(QSize size) const;
    bool allows(QSize size) const;
    void followDocument();
    void followLayers();
    void followKinds();
    void startAfresh();
    void store(RulesDocument::Step step = RulesDocument::Step::Single);

    const GameDefinition& m_game;
    RulesDocument& m_document;
    LevelCursor& m_cursor;
    DrawingStore m_store;
    SizeRange m_sizeRange;
    ToolContext m_context;
    ToolKind m_toolKind = ToolKind::Pencil;
    std::unique_ptr<Tool> m_stroke;
    std::vector<PlacedSymbol> m_things;
    std::set<std::string> m_hiddenLayers;
    /// The last run of resizes, so that an arena which grows again gets back what was cut off.
    struct {
        LayeredDrawing before;
        QPoint origin; ///< Where the arena's corner lies in `before`.
        LayeredDrawing after;
    } m_resizing;
    bool m_isStoring = false;
};

} // namespace quarters
