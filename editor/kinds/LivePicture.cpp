#include "editor/kinds/LivePicture.h"

#include "editor/kinds/KindScene.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>
#include <QPainterPath>

namespace quarters {

LivePicture::LivePicture(const ChosenKind& kind, const GameArt& art) : m_kind(kind), m_art(art)
{
    constexpr int frameMs = 33;
    setObjectName("livePicture");
    setAccessibleName(tr("How it looks and moves"));
    setFixedSize(zoomed(QSize(112, 72)));
    m_frames.setInterval(frameMs);
    connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&kind, &ChosenKind::changed, this, &LivePicture::restart);
    restart();
}

void LivePicture::restart()
{
    m_clock.start();
    if (isVisible() && KindScene::isLively(m_kind.compiled()))
        m_frames.start();
    else
        m_frames.stop();
    update();
}

void LivePicture::paintEvent(QPaintEvent* /*event*/)
{
    const logic::Kind& kind = m_kind.compiled();
    const KindScene scene
        = KindScene::of(kind, 1.0 * width() / height(), static_cast<double>(m_clock.elapsed()) / 1000);
    const double cell = height() / scene.board.height();

    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), zoomed(6), zoomed(6));
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawPath(frame);
    painter.setClipPath(frame);

    const auto drawDot = [&](QPointF place, double radius, Color color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_art.color(color));
        painter.drawEllipse(place * cell, radius * zoom(), radius * zoom());
    };
    for (const QPointF place : scene.track)
        drawDot(place, 1.5, Color::Muted);
    for (const QPointF place : scene.shots)
        drawDot(place, 2.5, Color::Red);
    if (scene.player)
        drawDot(*scene.player, 5, Color::Green);
    if (!scene.thing)
        return;

    const QPointF middle = *scene.thing * cell;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(withAlpha(m_art.color(kind.look.color), 130));
    for (const double radius : scene.pullRings)
        painter.drawEllipse(middle, radius * cell, radius * cell);
    const double side = kind.size * cell;
    painter.drawImage(QRectF(middle - QPointF(side, side) / 2, QSizeF(side, side)),
                      m_art.thing(kind.look, qRound(side * devicePixelRatio())));
}

} // namespace quarters
