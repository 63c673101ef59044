#include "app/ui/render/SparsePicture.h"

#include <algorithm>
#include <span>

namespace quarters {

namespace {

/// Spreads the four channels over 64 bits, so that one multiplication dims them all.
QRgb over(QRgb ground, QRgb color)
{
    constexpr std::uint64_t lowBytes = 0x00ff'00ff'00ff'00ff;
    constexpr std::uint64_t halves = 0x0080'0080'0080'0080;
    const std::uint64_t spread = (ground | std::uint64_t{ground} << 24U) & lowBytes;
    const std::uint64_t product = spread * (~color >> 24U);
    const std::uint64_t dimmed = (product + (product >> 8U & lowBytes) + halves) >> 8U & lowBytes;
    return color + static_cast<QRgb>(dimmed | dimmed >> 24U);
}

} // namespace

SparsePicture::SparsePicture(const QImage& picture) : m_rowStarts{0}
{
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            if (row[x] != 0)
                m_litPixels.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y), row[x]});
        }
        m_rowStarts.push_back(m_litPixels.size());
    }
    if (2 * std::ssize(m_litPixels) > qsizetype{picture.width()} * picture.height())
        m_litPixels = {};
}

void SparsePicture::blendInto(QImage& image, QPoint topLeft, const QRect& clip) const
{
    const int rows = static_cast<int>(m_rowStarts.size()) - 1;
    const std::size_t first = m_rowStarts[std::clamp(clip.top() - topLeft.y(), 0, rows)];
    const std::size_t last = m_rowStarts[std::clamp(clip.bottom() + 1 - topLeft.y(), 0, rows)];
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.bytesPerLine() / qsizetype{sizeof(QRgb)};
    const qsizetype corner = topLeft.y() * stride + topLeft.x();
    const int left = clip.left() - topLeft.x();
    const int right = clip.right() - topLeft.x();
    for (const LitPixel lit : std::span(m_litPixels).subspan(first, last - first)) {
        if (lit.x >= left && lit.x <= right) {
            QRgb& pixel = pixels[corner + lit.y * stride + lit.x];
            pixel = over(pixel, lit.color);
        }
    }
}

} // namespace quarters
