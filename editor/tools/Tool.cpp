#include "editor/tools/Tool.h"

#include "editor/tools/PaintingTools.h"
#include "editor/tools/PlacingTools.h"
#include "editor/tools/SelectionTools.h"

namespace quarters {

std::unique_ptr<Tool> createTool(ToolKind kind, ToolContext& context, Press press)
{
    if (kind == ToolKind::Select)
        return std::make_unique<SelectTool>(context, press);
    if (kind == ToolKind::Pipette)
        return std::make_unique<Pipette>(context, press);

    context.selection.select({});
    press.erases = press.erases || kind == ToolKind::Eraser;
    if (kind == ToolKind::Stamp)
        return std::make_unique<StampTool>(context, press);
    if (!press.erases && context.brush.kind == Brush::Kind::Start)
        return std::make_unique<StartTool>(context, press);
    if (!press.erases && context.brush.kind != Brush::Kind::Symbol)
        return std::make_unique<PortalTool>(context, press);
    if (kind == ToolKind::Line)
        return std::make_unique<LineTool>(context, press);
    if (kind == ToolKind::Rectangle)
        return std::make_unique<RectangleTool>(context, press);
    if (kind == ToolKind::Fill)
        return std::make_unique<FillTool>(context, press);
    return std::make_unique<Pencil>(context, press);
}

} // namespace quarters
