// The painter for one cell grid or list of cells: the tools, the canvas and a line of advice.
#pragma once

#include "editor/painter/GridCanvas.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Widgets.h"
#include "gamecore/game/GameDefinition.h"

namespace quarters {

class GridPainter : public QWidget {
    Q_OBJECT

public:
    GridPainter(const GameDefinition& game, RulesDocument& document, const Rule& rule, GameColors colors);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QAction* addTool(const QString& name, Glyph glyph, const QString& title, const QKeySequence& key = {});
    void addDrawingTools();
    void addSymmetries();
    void addZoom();
    void refresh();
    GridView::GameLook gameLook() const;

    const GameDefinition& m_game;
    RulesDocument& m_document;
    const Rule& m_rule;
    QBoxLayout* m_bar = makeRow({});
    GridCanvas* m_canvas;
    QLabel* m_advice = withName("advice", makeRemark(TextRole::Muted));
};

} // namespace quarters
