#include "app/ui/render/Playfield.h"

#include "app/ui/render/FrameStamps.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QCoreApplication>
#include <QPaintEvent>
#include <QtMath>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace quarters {

namespace {

constexpr std::chrono::milliseconds longestWaitForDisplay{45}; // A demo shows thirty pictures a second.

void addHalo(Frame& frame, int seat)
{
    // clang-format off
    static constexpr auto ring = std::to_array<Point>({
        {100, 0}, {87, 50}, {50, 87}, {0, 100}, {-50, 87}, {-87, 50}, {-100, 0},
        {-87, -50}, {-50, -87}, {0, -100}, {50, -87}, {87, -50}, {100, 0}});
    // clang-format on
    const Color color = frame.viewOf(seat).color;
    if (const auto head = frame.viewOf(seat).focus;
        head && !frame.seats[seat].isOut && frame.seats[seat].outlook.isEmpty()) {
        const int radius = std::max(
            {frame.board.cellSize(), std::max(frame.width, frame.height) / 50, frame.seats[seat].reach});
        frame.outlines.push_back({.shape = ring, .center = *head, .radius = radius, .color = color});
    }
}

} // namespace

Playfield::Playfield(const Look& look, QWidget* parent) : QGraphicsView(parent), m_art(look)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(&m_canvas);
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
    setViewportUpdateMode(NoViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus); // A QGraphicsView would swallow the arrows, and scroll.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Playfield"));
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    // This fires only when no display() comes first, so that sparks finish their flight after a game has
    // ended.
    m_effectsTimer.setSingleShot(true);
    connect(&m_effectsTimer, &QTimer::timeout, this, [this] { refresh(); });
    connect(&look, &Look::changed, this, &Playfield::paintAfresh);
}

void Playfield::display(const Match& match, const Ghost* ghost)
{
    if (std::exchange(m_game, &match.definition()) != m_game) {
        m_frame = Frame{{}, {}, std::move(m_frame.seatNames), std::move(m_frame.seatsHere)};
        m_layout = {};
        m_shown.reset();
        m_effects.clear();
    }
    m_frame.showsMotion = !match.isOver(); // No further tick would bring the last move to its end.
    match.draw(m_frame);
    recolorPlayers();
    if (m_nextMove)
        match.game().drawMoveTo(m_nextMove->game(), m_frame);
    if (ghost != nullptr) {
        ghost->draw(match, m_frame);
        const auto scores = std::min<std::ptrdiff_t>(match.format().seats, std::ssize(m_frame.readouts));
        m_frame.readouts.insert(m_frame.readouts.begin() + scores, ghost->pace());
    }
    constexpr std::size_t mostCounters = 6; // More would make every readout too small to read.
    for (const Readout& counter : m_frame.counters | std::views::take(mostCounters)) {
        const QString caption = QCoreApplication::translate("Presets", counter.caption.english().c_str());
        m_frame.readouts.push_back({literal(caption), counter.value});
    }
    m_frame.readouts.insert(m_frame.readouts.end(), m_extraReadouts.begin(), m_extraReadouts.end());
    for (const int seat : m_haloedSeats)
        addHalo(m_frame, seat);
    if (!isUpToDate())
        refresh(longestWaitForDisplay);
}

/// The frame tells which of the players' colours the game uses for each seat.
void Playfield::recolorPlayers()
{
    PlayerColors colors = partyColors;
    for (int seat = 0; const Color wanted : m_seatColors) {
        if (const int used = static_cast<int>(m_frame.viewOf(seat++).color) - quarters::colorCount; used >= 0)
            colors.at(used) = wanted;
    }
    if (colors == m_art.playerColors())
        return;
    m_art.setPlayerColors(colors);
    m_layout = {};
    m_shown.reset();
}

/// Most ticks of a game on a grid change nothing, and this check spares them the drawing.
bool Playfield::isUpToDate() const
{
    return m_shown && isVisible() && m_frame.board.changedCells().empty() && m_effects.isIdle()
        && m_layout.board == m_frame.board.area() && m_layout.cellSize == m_frame.board.cellSize()
        && *m_shown == m_frame;
}

void Playfield::react(const Events& events)
{
    m_effects.add(events, m_frame, m_art.look().isCalm());
}

void Playfield::announce(const QString& words)
{
    m_effects.announce(words, m_frame);
}

void Playfield::stopEffects()
{
    m_effects.clear();
    refresh();
}

void Playfield::setFraming(Framing framing)
{
    if (std::exchange(m_framing, framing) != framing)
        paintAfresh();
}

void Playfield::setScenery(std::string_view key)
{
    if (m_art.setScenery(key))
        paintAfresh();
}

void Playfield::setCover(const Cover& cover)
{
    const Cover before = std::exchange(m_cover, cover);
    if (before == cover)
        return;
    if (before.dimming == 0 && cover.dimming > 0 && !cover.isPause && hasEffects())
        m_effects.fadeDimmingIn();
    m_shown.reset();
    refresh();
    viewport()->update();
    emit coverChanged();
}

std::vector<QRect> Playfield::placesOf(const StampLayer& layer) const
{
    std::vector<QRect> places;
    places.reserve(layer.count());
    for (const Stamp& stamp : layer.stamps())
        places.push_back(transform().mapRect(QRectF(stamp.rect)).toAlignedRect());
    return places;
}

QRectF Playfield::placeOf(const Rect& area) const
{
    return transform().mapRect(QRectF(m_layout.projection.map(area)));
}

void Playfield::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    refresh();
}

void Playfield::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    refresh();
}

void Playfield::paintEvent(QPaintEvent* event)
{
    const bool isFirst = !std::exchange(m_hasBeenPainted, true) && m_framing == Framing::Picture;
    // The ratio changes when the window moves to another screen.
    if (isFirst || m_layout.projection.pixelRatio != devicePixelRatioF())
        refresh();
    const QTransform toScene = transform().inverted();
    std::vector<QRect> patches;
    for (const QRect& rect : event->region())
        patches.push_back(toScene.mapRect(QRectF(rect)).toAlignedRect());
    m_canvas.expose(std::move(patches));
    QGraphicsView::paintEvent(event);
}

void Playfield::drawBackground(QPainter* painter, const QRectF& rect)
{
    if (m_canvas.pos().isNull())
        return;
    for (const QRect& bare : QRegion(rect.toAlignedRect()) - m_canvas.sceneBoundingRect().toRect())
        painter->fillRect(bare, surround());
}

QColor Playfield::surround() const
{
    const Theme& theme = m_art.look().theme();
    return m_framing == Framing::Whole ? theme.window : theme.field;
}

Playfield::Layout Playfield::currentLayout() const
{
    const double ratio = devicePixelRatioF();
    const QSize size(std::max(1, qCeil(width() * ratio)), std::max(1, qCeil(height() * ratio)));
    Layout layout{
        size, {.pixelRatio = ratio}, m_frame.board.area(), m_frame.board.cellSize(), m_frame.panels};
    layout.hidesPlay = m_cover.isPause && m_game != nullptr && m_game->hidesInPause;
    Projection& projection = layout.projection;
    if (m_frame.width <= 0 || m_frame.height <= 0)
        return layout;

    const bool hasRow
        = m_framing == Framing::Whole && m_frame.readoutArea.isEmpty() && !m_frame.readouts.empty();
    const int margin = projection.pixels(GroundLayer::rimWidth + (m_framing == Framing::Whole ? 6 : 0));
    const QRect room = QRect({}, size).adjusted(
        margin, margin + projection.pixels(hasRow ? zoomed(readoutRowHeight - 4) : 0), -margin, -margin);
    projection.fit({0, 0, m_frame.width, m_frame.height}, room);
    return layout;
}

void Playfield::paintAfresh()
{
    m_layout = {};
    refresh();
}

void Playfield::refresh(std::chrono::milliseconds untilNext)
{
    if (!isVisible()) {
        m_layout = {}; // Changes to the board are missed while hidden, so it must all be painted again.
        m_shown.reset();
        return;
    }
    if (m_framing == Framing::Picture
        && !m_hasBeenPainted) { // A new page is laid out several times before it shows.
        m_layout = {.projection = currentLayout().projection};
        return;
    }

    DirtyRegion damage;
    Canvas::Layers& layers = m_canvas.layers();
    const Projection& projection = m_layout.projection;
    if (Layout layout = currentLayout(); layout != m_layout) {
        m_layout = std::move(layout);
        m_art.startAfresh(m_layout.size);
        m_shown.reset();
        setSceneRect(0, 0, 1, 1); // A scene that is smaller than the view cannot be scrolled.
        setTransform(QTransform::fromScale(1 / projection.pixelRatio, 1 / projection.pixelRatio));
        m_canvas.resize(m_layout.size);
        layers.ground.setShowsTiles(!m_layout.hidesPlay);
        layers.ground.paintAfresh(m_frame, projection, m_layout.size, surround());
        layers.figures.setArea(projection.map(Rect{0, 0, m_frame.width, m_frame.height}));
        layers.sparks.setArea({{}, m_layout.size});
        layers.texts.setArea({{}, m_layout.size});
        damage.addEverything();
    } else {
        layers.ground.paintChanges(m_frame, projection, damage);
    }
    m_frame.board.forgetChanges();
    refreshFigures(damage);
    if (!m_shown || m_shown->labels != m_frame.labels || m_shown->readouts != m_frame.readouts)
        refreshTexts(damage);
    m_shown = static_cast<const FrameParts&>(m_frame);
    animateEffects(damage, untilNext);
    repaintDamage(damage);
}

void Playfield::refreshFigures(DirtyRegion& damage)
{
    std::vector<LooseTile> asDrawn = std::exchange(m_frame.tiles, m_effects.recoiled(m_frame.tiles));
    m_canvas.layers().figures.setStamps(
        m_layout.hidesPlay ? std::vector<Stamp>() : figureStamps(m_frame, m_layout.projection, m_art),
        damage);
    m_frame.tiles = std::move(asDrawn);
}

void Playfield::refreshTexts(DirtyRegion& damage)
{
    const QRect covered = transform().inverted().mapRect(m_cover.card);
    std::vector<Stamp> stamps
        = labelStamps(m_frame, m_layout.projection, covered, m_cover.dimming == 0, m_art);
    if (m_framing == Framing::Whole)
        std::ranges::move(readoutStamps(m_frame, m_layout.projection, m_layout.size.width(), covered, m_art),
                          std::back_inserter(stamps));
    m_canvas.layers().texts.setStamps(std::move(stamps), damage);
}

void Playfield::animateEffects(DirtyRegion& damage, std::chrono::milliseconds untilNext)
{
    const QRect area = m_layout.projection.map(Rect{0, 0, m_frame.width, m_frame.height});
    m_canvas.layers().sparks.setStamps(m_effects.advance(m_layout.projection, area, m_art), damage);
    const QColor dimming = withAlpha(surround(), qRound(m_cover.dimming * m_effects.dimmingShare()));
    if (std::exchange(m_canvas.layers().dimming, dimming) != dimming)
        damage.addEverything();
    const QPoint shake
        = m_framing == Framing::Whole ? m_effects.shakeOffset() * m_layout.projection.pixelRatio : QPoint();
    if (!shake.isNull() || !m_canvas.pos().isNull()) {
        m_canvas.setPos(shake);
        damage.addEverything();
    }
    if (m_effects.isIdle() && shake.isNull())
        m_effectsTimer.stop();
    else
        m_effectsTimer.start(untilNext);
}

void Playfield::repaintDamage(const DirtyRegion& damage)
{
    if (damage.coversEverything()) {
        viewport()->update();
        return;
    }
    QRegion region;
    for (const QRect& rect : damage.rects())
        region += transform().mapRect(QRectF(rect)).toAlignedRect();
    viewport()->update(region);
}

} // namespace quarters
