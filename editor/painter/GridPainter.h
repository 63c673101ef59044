// The painter for one cell grid or list of cells: the tools, the canvas and a line of advice.
#pragma once

#include "editor/document/RulesDocument.h"
#include "gamecore/game/GameDefinition.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace quarters {

class GridCanvas;

class GridPainter : public QWidget {
    Q_OBJECT

public:
    GridPainter(const GameDefinition& game, RulesDocument& document, const Rule& rule,
                QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addDrawingTools(QBoxLayout* bar);
    void addSymmetries(QBoxLayout* bar);
    void addZoom(QBoxLayout* bar);
    void refresh();
    void findGuides();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    const Rule& m_rule;
    GridCanvas* m_canvas;
    QLabel* m_advice;
};

} // namespace quarters
