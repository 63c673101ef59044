// Leads the user through the things that a part asks for, such as a key and then its door. It is the line
// over the canvas that says what to place now.
#pragma once

#include "editor/painter/DrawingEditor.h"

#include <QLabel>

#include <deque>

namespace quarters {

class PaintingGuide : public QLabel {
    Q_OBJECT

public:
    /// It floats at the top of that widget, so that the cells stay where they are when it comes and goes.
    PaintingGuide(DrawingEditor& editor, QWidget* over);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void begin(const std::vector<PaintingStep>& steps);
    void takeNextStep();
    void stopIfLeft();

    DrawingEditor& m_editor;
    std::deque<PaintingStep> m_steps; ///< Those after the one in hand.
    std::optional<Brush> m_brush;     ///< That of the step in hand.
    std::string m_usualLayer;         ///< The layer for steps that name none.
};

} // namespace quarters
