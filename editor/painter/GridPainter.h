// The painter for one picture: the tools, the palette, the canvas and a line of advice.
#pragma once

#include "editor/painter/GridCanvas.h"
#include "editor/painter/PaletteBar.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

class GridPainter : public QWidget {
    Q_OBJECT

public:
    GridPainter(const GameDefinition& game, RulesDocument& document, DrawnRules rules, const GameArt& art);

    /// Chooses a brush for that rule, which is either the grid or the starts.
    void turnTo(const Rule& rule);
    /// Shows the path of a test play. Null hides it.
    void showTrace(std::shared_ptr<const Trace> trace);

signals:
    /// The pasted text is no drawing, but it may be a whole level.
    void importWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void followEdit();
    void refresh();
    void refreshAdvice();
    QString adviceOnTool() const;
    bool isTraceStale() const { return m_tracedDrawing != m_editor->context().drawing; }
    GameMarks gameMarks() const;

    DrawingEditor* m_editor;
    GridCanvas* m_canvas;
    PaletteBar* m_palette;
    QLabel* m_advice = withName("advice", makeRemark(TextRole::Muted));
    QToolButton* m_hideTrace;
    std::shared_ptr<const Trace> m_trace;
    Drawing m_tracedDrawing;
    /// Finding the marks means creating a match, which is slow in a large arena. The delay is longer than a
    /// held key's repeat, so that it happens only once.
    QTimer* m_marksDue = makeDelay(this, 60, [this] { refresh(); });
    QString m_remark; ///< A message about the last command. It shows for a moment, or until the next stroke.
};

} // namespace quarters
