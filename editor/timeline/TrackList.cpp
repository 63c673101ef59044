#include "editor/timeline/TrackList.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Plot.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

/// Marks round numbers of seconds or moves above the tracks.
class TimeRuler final : public QHeaderView {
public:
    explicit TimeRuler(TrackList& list) : QHeaderView(Qt::Horizontal, &list), m_list(list) {}

    QSize sizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(viewport());
        painter.fillRect(rect(), palette().base());
        if (m_list.log() == nullptr)
            return;
        const TimeScale scale = m_list.scale();
        const bool countsMoves = m_list.log()->countsMoves();
        const double unit = countsMoves ? 1 : ticksPerSecond;
        painter.setFont(scaledFont(font(), 0.8));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, 0, scale.left - zoomed(24), height()), Qt::AlignRight | Qt::AlignVCenter,
                         countsMoves ? TrackList::tr("Moves") : TrackList::tr("Time"));
        const Plot plot{.area = {scale.left, 0, scale.width, 0},
                        .x = {.high = static_cast<double>(std::max<Instant>(1, scale.length)) / unit}};
        plot.paintXLabels(painter, zoomed(64), 2, [&](double mark) {
            const Instant instant = std::llround(mark * unit);
            return translated(countsMoves ? Text::number(instant) : Text::duration(instant));
        });
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (event->buttons().testFlag(Qt::LeftButton)
            && event->position().x() >= sectionPosition(TrackList::Course))
            emit m_list.instantWanted(m_list.scale().instantAt(event->position().x()));
    }

private:
    TrackList& m_list;
};

} // namespace

TrackList::TrackList()
{
    setHeader(new TimeRuler(*this));
    setHeaderLabels({tr("Sentence or counter"), tr("Count"), tr("Time")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle); // Many sentences begin alike.
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right go from firing to firing, and with Shift by a second or a "
                                "move. Escape shows the level again."));
}

void TrackList::startAfresh(const PlayLog* log)
{
    clear();
    m_tracks.clear();
    m_log = log;
    fitColumns();
    showInstant(std::nullopt);
    header()->viewport()->update();
}

QTreeWidgetItem* TrackList::addTrack(Track track, const QString& title)
{
    m_tracks.push_back(std::move(track));
    auto* item = new QTreeWidgetItem(this, {title});
    item->setToolTip(Title, QStringLiteral("<p>%1</p>").arg(title.toHtmlEscaped()));
    item->setTextAlignment(Figure, Qt::AlignRight | Qt::AlignVCenter);
    item->setSizeHint(Title, {0, fontMetrics().height() + zoomed(5)});
    updateGeometry();
    return item;
}

void TrackList::showInstant(std::optional<Instant> instant)
{
    m_instant = instant;
    for (int row = 0; row < std::ssize(m_tracks); ++row) {
        if (!m_tracks[row].sentence())
            topLevelItem(row)->setText(Figure, m_tracks[row].valuesAt(instant.value_or(m_log->length())));
    }
    viewport()->update();
}

TimeScale TrackList::scale() const
{
    const int margin = zoomed(10);
    return {static_cast<double>(columnViewportPosition(Course) + margin),
            static_cast<double>(std::max(1, columnWidth(Course) - 2 * margin)), m_log->length()};
}

/// The half of a row shows that there are more.
QSize TrackList::sizeHint() const
{
    const double mostRows = window()->height() < zoomed(680) ? 3.5 : 5.5;
    const double rows = std::min<double>(topLevelItemCount(), mostRows);
    return {zoomed(300),
            qRound(rows * std::max(0, sizeHintForRow(0))) + header()->sizeHint().height() + 2 * frameWidth()};
}

void TrackList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void TrackList::fitColumns()
{
    const int seats = m_log != nullptr ? std::clamp(m_log->seats(), 1, 4) : 1;
    setColumnWidth(Figure, fontMetrics().horizontalAdvance(u'0') * (4 + 3 * seats));
    const int room = viewport()->width() - columnWidth(Figure);
    const int forTitle
        = std::clamp(fontMetrics().averageCharWidth() * 45, room / 2, std::max(room / 2, room * 3 / 5));
    setColumnWidth(Title, forTitle);
    setColumnWidth(Course, room - forTitle);
    updateGeometry();
}

void TrackList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // A full highlight would drown the marks, which have its colour.
    QStyleOptionViewItem faint = option;
    faint.palette.setColor(QPalette::Highlight,
                           blend(palette().base().color(), palette().highlight().color(), 0.2F));
    faint.palette.setColor(QPalette::HighlightedText, palette().text().color());
    QTreeWidget::drawRow(painter, faint, index);

    const TimeScale along = scale();
    const auto paintLine = [&](Instant at, const QBrush& brush) {
        painter->fillRect(QRectF(along.placeOf(at) - 0.5, option.rect.top(), 1, option.rect.height()), brush);
    };
    for (auto at = m_log->rounds().next(1); at && *at <= along.length; at = m_log->rounds().next(*at + 1))
        paintLine(*at, palette().mid());
    m_tracks[index.row()].paint(*painter, along, option.rect, palette().highlight().color());
    if (m_instant)
        paintLine(*m_instant, palette().text());
}

/// A firing or a change of the current row draws a click that is close to it.
Instant TrackList::instantNear(double place) const
{
    const Instant exact = scale().instantAt(place);
    const Track& track = m_tracks.at(currentRow());
    Instant nearest = exact;
    double distance = zoomed(8);
    for (const std::optional<Instant> at : {track.previous(exact), track.next(exact)}) {
        if (at && std::abs(scale().placeOf(*at) - place) < distance) {
            nearest = *at;
            distance = std::abs(scale().placeOf(*at) - place);
        }
    }
    return nearest;
}

void TrackList::mousePressEvent(QMouseEvent* event)
{
    QTreeWidget::mousePressEvent(event);
    const QModelIndex pressed = indexAt(event->position().toPoint());
    m_isDragging = pressed.column() == Course && event->button() == Qt::LeftButton;
    if (m_isDragging)
        emit instantWanted(instantNear(event->position().x()));
    else if (const auto first = pressed.isValid() ? m_tracks[pressed.row()].next(0) : std::nullopt)
        emit instantWanted(*first);
}

void TrackList::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isDragging && event->buttons().testFlag(Qt::LeftButton))
        emit instantWanted(instantNear(event->position().x()));
    else
        QTreeWidget::mouseMoveEvent(event);
}

/// While an instant shows, Escape is for the list and does not close the editor.
bool TrackList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_instant
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

std::optional<Instant> TrackList::instantForKey(const QKeyEvent& key) const
{
    if (key.key() == Qt::Key_Home || key.key() == Qt::Key_End)
        return key.key() == Qt::Key_Home ? 0 : m_log->length();
    const bool goesBack = key.key() == Qt::Key_Left;
    if (key.modifiers().testFlag(Qt::ShiftModifier)) {
        const Instant step = m_log->countsMoves() ? 1 : ticksPerSecond;
        return std::clamp<Instant>(m_instant.value_or(0) + (goesBack ? -step : step), 0, m_log->length());
    }
    const Track& track = m_tracks.at(std::max(0, currentRow()));
    return goesBack ? track.previous(m_instant.value_or(m_log->length() + 1) - 1)
                    : track.next(m_instant.value_or(-1) + 1);
}

void TrackList::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array keysOfTime{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Home,
                                    Qt::Key_End,  Qt::Key_Return, Qt::Key_Enter};
    if (event->key() == Qt::Key_Escape && m_instant)
        emit dismissed();
    else if (std::ranges::count(keysOfTime, event->key()) == 0)
        QTreeWidget::keyPressEvent(event);
    else if (const std::optional<Instant> instant = instantForKey(*event))
        emit instantWanted(*instant);
}

} // namespace quarters
