#include "app/ui/render/Canvas.h"

#include <QPainter>

#include <algorithm>
#include <optional>

namespace quarters {

namespace {

/// Cuts the patches into strips that stay in the processor's cache while many figures are blended into each.
std::vector<QRect> stripsOf(const std::vector<QRect>& patches, QPoint offset)
{
    constexpr int pixelsInAStrip = 100'000;
    std::vector<QRect> strips;
    strips.reserve(patches.size());
    for (const QRect& patch : patches) {
        const int rows = std::max(1, pixelsInAStrip / std::max(1, patch.width()));
        for (int top = patch.top(); top <= patch.bottom(); top += rows) {
            const int height = std::min(rows, patch.bottom() + 1 - top);
            strips.emplace_back(QPoint(patch.left(), top) + offset, QSize(patch.width(), height));
        }
    }
    return strips;
}

} // namespace

void Canvas::resize(QSize size)
{
    prepareGeometryChange();
    m_size = size;
    m_sparsePictures.clear();
}

void Canvas::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const bool isCrowd = m_layers.figures.count() >= crowd && m_patches.size() == 1;
    const std::vector<const SparsePicture*> sparse
        = isCrowd ? sparseFigures() : std::vector<const SparsePicture*>();
    for (const QRect& strip : stripsOf(m_patches, -pos().toPoint())) {
        painter->setClipRect(strip);
        if (isCrowd) {
            paintCrowd(*painter, strip, sparse);
        } else {
            m_layers.ground.paint(*painter, strip);
            m_layers.figures.paint(*painter, strip);
        }
        paintOverFigures(*painter, strip);
    }
    painter->setClipping(false);
    painter->setOpacity(1);
}

std::vector<const SparsePicture*> Canvas::sparseFigures()
{
    constexpr std::size_t mostKept = 1000; // Pictures come and go as ships turn.
    if (m_sparsePictures.size() > mostKept)
        m_sparsePictures.clear();
    std::vector<const SparsePicture*> sparse;
    sparse.reserve(m_layers.figures.count());
    for (const Stamp& stamp : m_layers.figures.stamps())
        sparse.push_back(&m_sparsePictures.try_emplace(stamp.image.cacheKey(), stamp.image).first->second);
    return sparse;
}

void Canvas::paintCrowd(QPainter& painter, const QRect& strip,
                        const std::vector<const SparsePicture*>& sparse)
{
    if (m_offscreenStrip.size() != strip.size())
        m_offscreenStrip = QImage(strip.size(), QImage::Format_RGB32);
    // An image's pixels may be written directly only while no painter is active on it.
    std::optional<QPainter> active;
    const auto offscreen = [&]() -> QPainter& {
        if (!active)
            active.emplace(&m_offscreenStrip).translate(-strip.topLeft());
        return *active;
    };
    m_layers.ground.paint(offscreen(), strip);
    m_layers.figures.forEachIn(strip, [&](const Stamp& stamp, std::size_t index, const QRect& clip) {
        if (stamp.opacity < opaque || sparse[index]->isEmpty()) {
            drawStamp(offscreen(), stamp, clip);
            return;
        }
        active.reset();
        sparse[index]->blendInto(m_offscreenStrip, stamp.rect.topLeft() - strip.topLeft(),
                                 clip.translated(-strip.topLeft()));
    });
    active.reset();
    drawStamp(painter, {m_offscreenStrip, strip.topLeft()}, strip);
}

void Canvas::paintOverFigures(QPainter& painter, const QRect& strip) const
{
    m_layers.sparks.paint(painter, strip);
    if (m_layers.dimming.alpha() > 0) {
        painter.setOpacity(1);
        painter.fillRect(strip, m_layers.dimming);
    }
    m_layers.texts.paint(painter, strip);
}

} // namespace quarters
