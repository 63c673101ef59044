#include "editor/painter/PaintingGuide.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/base/Words.h"

#include <QHideEvent>
#include <QPainter>

namespace quarters {

PaintingGuide::PaintingGuide(DrawingEditor& editor, QWidget* over) : m_editor(editor)
{
    setObjectName("paintingGuide");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(zoomed(QMargins(12, 4, 12, 4)));
    setFont(scaledFont(font(), 1, QFont::Bold));
    setForegroundRole(QPalette::HighlightedText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    layOutColumn(over, 0, {this, spareRoom}, {12, 0, 12, 0})->setSizeConstraint(QLayout::SetNoConstraint);
    hide();

    connect(&editor.cursor(), &LevelCursor::paintingWanted, this, &PaintingGuide::begin);
    connect(&editor, &DrawingEditor::changed, this, &PaintingGuide::stopIfLeft);
    connect(&editor, &DrawingEditor::painted, this, [this] {
        if (m_brush)
            takeNextStep();
    });
}

void PaintingGuide::begin(const std::vector<PaintingStep>& steps)
{
    m_steps.assign(steps.begin(), steps.end());
    m_usualLayer = m_editor.cursor().layer();
    takeNextStep();
}

void PaintingGuide::takeNextStep()
{
    m_brush.reset();
    setVisible(!m_steps.empty());
    if (m_steps.empty())
        return;
    const PaintingStep step = m_steps.front();
    m_steps.pop_front();
    m_editor.cursor().setLayer(step.layer.empty() ? m_usualLayer : step.layer);
    m_editor.setToolKind(ToolKind::Pencil);
    m_editor.chooseKind(step.kind);
    m_brush = m_editor.context().brush;
    setText(step.prompt.isEmpty() ? tr("Click to place: %1").arg(QString::fromStdString(excerpt(step.kind)))
                                  : step.prompt);
}

/// Whoever chooses something else to paint, or undoes the part, needs no more guidance.
void PaintingGuide::stopIfLeft()
{
    const Brush& brush = m_editor.context().brush;
    const auto isSame = [&](const Brush& wanted) {
        return wanted.kind == Brush::Kind::Thing ? wanted.thing == brush.thing : wanted == brush;
    };
    if (m_brush && !isSame(*m_brush)) {
        m_steps.clear();
        takeNextStep();
    }
}

/// So does whoever goes on to play or to another tab.
void PaintingGuide::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        m_steps.clear();
        takeNextStep();
    }
}

void PaintingGuide::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(rect(), zoomed(8), zoomed(8));
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace quarters
