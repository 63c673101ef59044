// The painter for one picture: the tools, the palette with the layers, the canvas and a line of advice.
#pragma once

#include "editor/painter/BrushList.h"
#include "editor/painter/GridCanvas.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

class GridPainter : public QWidget {
    Q_OBJECT

public:
    GridPainter(const GameDefinition& game, RulesDocument& document, LevelCursor& cursor, PaintedRules rules,
                const GameArt& art);

    /// Takes a widget, such as the ready-made parts, that stands in the palette under that caption.
    void placeInPalette(const QString& caption, QWidget* widget);
    /// Takes a widget, such as the timeline, that stands under the canvas.
    void placeUnderCanvas(QWidget* widget);

    /// Chooses a brush for that rule, which is either the grid or the starts.
    void turnTo(const Rule& rule);
    /// Shows the path of a test play. Null hides it.
    void showTrace(std::shared_ptr<const Trace> trace);

signals:
    /// The pasted text is no drawing, but it may be a whole level.
    void importWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createPalette();
    QLayout* createStatusRow();
    void describeCell(Cell cell);
    void followEdit();
    void refresh();
    void refreshAdvice();
    QString adviceOnTool() const;
    bool isTraceStale() const { return m_tracedDrawing != m_editor->context().drawing; }

    DrawingEditor* m_editor;
    GridCanvas* m_canvas;
    BrushList* m_brushes;
    QWidget* m_palette = nullptr;
    QLabel* m_advice = withName("advice", makeRemark(TextRole::Muted));
    QToolButton* m_hideTrace;
    std::shared_ptr<const Trace> m_trace;
    LayeredDrawing m_tracedDrawing;
    /// Finding the marks means creating a match, which is slow in a large arena. The delay is longer than a
    /// held key's repeat, so that it happens only once.
    QTimer* m_marksDue = makeDelay(this, 60, [this] { refresh(); });
    QString m_remark; ///< A message about the last command. It shows for a moment, or until the next stroke.
};

} // namespace quarters
