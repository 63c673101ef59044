// A line drawing as a list of its lit pixels. Most of such a picture is empty, and QPainter has to look at
// all of it; among thousands of figures that is most of a frame.
#pragma once

#include <QImage>

#include <vector>

namespace quarters {

class SparsePicture {
public:
    /// Takes a premultiplied picture. The result is empty if most of it is lit, since QPainter is then
    /// quicker.
    explicit SparsePicture(const QImage& picture);

    bool isEmpty() const { return m_litPixels.empty(); }
    /// Blends it onto an opaque image as QPainter would, with the picture's corner at `topLeft`.
    void blendInto(QImage& image, QPoint topLeft, const QRect& clip) const;

private:
    struct LitPixel {
        std::int16_t x;
        std::int16_t y;
        QRgb color;
    };

    std::vector<LitPixel> m_litPixels;
    std::vector<std::size_t> m_rowStarts; ///< The last entry marks the end of the last row.
};

} // namespace quarters
