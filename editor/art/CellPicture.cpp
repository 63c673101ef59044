#include "editor/art/CellPicture.h"

#include <QPainter>

#include <algorithm>

namespace quarters {

CellLook lookOfCell(const Rule& rule, const CellGrid& cells, Cell cell)
{
    return rule.lookOf != nullptr ? rule.lookOf(cells, cell)
                                  : CellLook{{.shape = TileShape::Wall, .color = Color::Wall}};
}

// Cells do not overlap, so their rows are copied. QPainter would take several frames for the largest arena.
QImage pictureOfCells(const Rule& rule, const CellGrid& cells, QRect part, int pixels, const GameArt& art)
{
    QImage picture(part.size() * pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    std::array<std::vector<std::pair<CellLook, QImage>>, 128> metBySymbol;
    const qsizetype stride = picture.bytesPerLine();
    const qsizetype rowBytes = qsizetype{4} * pixels;
    for (int y = 0; y < part.height(); ++y) {
        uchar* const top = picture.scanLine(y * pixels);
        for (int x = 0; x < part.width(); ++x) {
            const Cell cell{part.x() + x, part.y() + y};
            if (!cells.isFilled(cell))
                continue;
            const CellLook look = lookOfCell(rule, cells, cell);
            auto& met = metBySymbol.at(cells.at(cell));
            auto known = std::ranges::find(met, look, &std::pair<CellLook, QImage>::first);
            if (known == met.end())
                known = met.emplace(met.begin(), look, art.cell(look, pixels));
            const uchar* const from = known->second.constBits();
            for (int row = 0; row < pixels; ++row)
                std::copy_n(from + row * rowBytes, rowBytes, top + row * stride + x * rowBytes);
        }
    }
    return picture;
}

QPixmap thumbnailOfCells(const Rule& rule, const CellGrid& cells, QSize room, const QColor& ground,
                         const GameArt& art)
{
    const int pixels = std::max(1, std::min(room.width() / cells.width(), room.height() / cells.height()));
    const QImage picture = pictureOfCells(rule, cells, {0, 0, cells.width(), cells.height()}, pixels, art);
    QPixmap thumbnail(picture.size());
    thumbnail.fill(ground);
    QPainter(&thumbnail).drawImage(0, 0, picture);
    return thumbnail;
}

} // namespace quarters
