// A line drawing as a list of its lit pixels. Most of such a picture is empty, and QPainter has to look at
// all of it; among thousands of figures that is most of a frame.
#pragma once

#include <QImage>

#include <vector>

namespace quarters {

class SparsePicture {
public:
    /// Of a premultiplied picture. Empty if most of it is lit, since a plain copy is then quicker.
    explicit SparsePicture(const QImage& picture);

    bool isEmpty() const { return m_specks.empty(); }
    /// Onto an opaque image, with the picture's corner at `topLeft`, as QPainter would.
    void blendInto(QImage& image, QPoint topLeft, const QRect& clip) const;

private:
    struct Speck {
        std::int16_t x;
        std::int16_t y;
        QRgb color;
    };

    std::vector<Speck> m_specks;
    std::vector<std::size_t> m_rowStarts; ///< With one more for the end.
};

} // namespace quarters
