#include "editor/importing/PictureCells.h"

#include <QPainter>

#include <algorithm>
#include <numeric>
#include <span>

namespace quarters {

QImage greyCells(const QImage& picture, QSize cells)
{
    QImage onWhite(cells, QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(onWhite.rect(),
                                 picture.scaled(cells, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return onWhite.convertToFormat(QImage::Format_Grayscale8);
}

int middleGrey(const QImage& grey)
{
    int darkest = 255;
    int lightest = 0;
    for (int y = 0; y < grey.height(); ++y) {
        const auto [low, high] = std::ranges::minmax(std::span(grey.constScanLine(y), grey.width()));
        darkest = std::min<int>(darkest, low);
        lightest = std::max<int>(lightest, high);
    }
    return (darkest + lightest + 1) / 2;
}

CellGrid wallsIn(const QImage& grey, int threshold, bool lightIsWall)
{
    CellGrid walls(grey.width(), grey.height());
    for (int y = 0; y < grey.height(); ++y) {
        for (int x = 0; x < grey.width(); ++x)
            walls.setFilled({x, y}, (grey.constScanLine(y)[x] < threshold) != lightIsWall);
    }
    return walls;
}

QSize sizeInBlocks(const QImage& picture)
{
    const QImage grey = greyCells(picture, picture.size());
    int block = std::gcd(grey.width(), grey.height());
    for (int y = 0; y < grey.height() && block > 1; ++y) {
        const uchar* line = grey.constScanLine(y);
        if (y > 0 && !std::equal(line, line + grey.width(), grey.constScanLine(y - 1)))
            block = std::gcd(block, y);
        for (int x = 1; x < grey.width(); ++x)
            block = line[x] != line[x - 1] ? std::gcd(block, x) : block;
    }
    return grey.size() / block;
}

} // namespace quarters
