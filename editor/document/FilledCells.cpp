#include "editor/document/FilledCells.h"

namespace quarters {

CellGrid drawingOf(const Rule& rule, const RuleValues& values)
{
    const int width = rule.grid.widthIn(values);
    const int height = rule.grid.heightIn(values);
    if (const auto* grid = std::get_if<CellGrid>(&values.at(rule.key)))
        return grid->resized(width, height, rule.grid.anchor);
    CellGrid drawing(width, height);
    for (const StartCell& start : std::get<Starts>(values.at(rule.key)))
        drawing.setFilled(start.cell, true);
    return drawing;
}

QImage pictureOf(const CellGrid& drawing, const QColor& filled, const QColor& empty)
{
    QImage picture(drawing.width(), drawing.height(), QImage::Format_ARGB32_Premultiplied);
    const QRgb on = qPremultiply(filled.rgba());
    const QRgb off = qPremultiply(empty.rgba());
    for (int y = 0; y < drawing.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < drawing.width(); ++x)
            line[x] = drawing.isFilled({x, y}) ? on : off;
    }
    return picture;
}

} // namespace quarters
