#include "editor/tools/Tool.h"

#include "editor/tools/PaintingTools.h"
#include "editor/tools/PlacingTools.h"
#include "editor/tools/SelectionTools.h"

namespace quarters {

std::unique_ptr<Tool> pickUp(ToolKind kind, Easel& easel, Press press)
{
    if (kind == ToolKind::Select)
        return std::make_unique<SelectTool>(easel, press);
    if (kind == ToolKind::Pipette)
        return std::make_unique<Pipette>(easel, press);

    easel.marquee.select({});
    press.erases = press.erases || kind == ToolKind::Eraser;
    if (kind == ToolKind::Stamp)
        return std::make_unique<StampTool>(easel, press);
    if (!press.erases && easel.brush.kind == Brush::Kind::Start)
        return std::make_unique<StartTool>(easel, press);
    if (!press.erases && easel.brush.kind != Brush::Kind::Symbol)
        return std::make_unique<PortalTool>(easel, press);
    if (kind == ToolKind::Line)
        return std::make_unique<LineTool>(easel, press);
    if (kind == ToolKind::Rectangle)
        return std::make_unique<RectangleTool>(easel, press);
    if (kind == ToolKind::Fill)
        return std::make_unique<FillTool>(easel, press);
    return std::make_unique<Pencil>(easel, press);
}

} // namespace quarters
