// The painter for one picture: the tools, the palette, the canvas and a line of advice.
#pragma once

#include "editor/painter/GridCanvas.h"
#include "editor/painter/PaletteBar.h"
#include "editor/shared/widgets/Widgets.h"

#include <QTimer>

namespace quarters {

class GridPainter : public QWidget {
    Q_OBJECT

public:
    GridPainter(const GameDefinition& game, RulesDocument& document, DrawnRules rules, const GameArt& art);

    /// Chooses a brush that paints that one of its rules.
    void turnTo(const Rule& rule);
    /// Null takes it away.
    void showTrace(std::shared_ptr<const Trace> trace);

signals:
    /// What was pasted is no rows, but perhaps a whole level.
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
    QTimer m_marksDue;
    QString m_remark; ///< On the last command. It lasts a moment, or until the next stroke.
};

} // namespace quarters
