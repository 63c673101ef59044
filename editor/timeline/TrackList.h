// The rows of the timeline under a ruler. It turns the mouse and the keys into wishes for an instant, and
// shows the instant that it is given.
#pragma once

#include "editor/timeline/Track.h"

#include <QTreeWidget>

namespace quarters {

class TrackList : public QTreeWidget {
    Q_OBJECT

public:
    /// The last column holds the track, and a remark such as "Never fired".
    enum Column : std::uint8_t { Title, Figure, Course };

    TrackList();

    /// Removes all rows. The log must last until the next call. It may be null.
    void startAfresh(const PlayLog* log);
    QTreeWidgetItem* addTrack(Track track, const QString& title);
    const std::vector<Track>& tracks() const { return m_tracks; }

    std::optional<Instant> instant() const { return m_instant; }
    void showInstant(std::optional<Instant> instant);
    /// Where the instants lie, in the viewport's coordinates.
    TimeScale scale() const;
    const PlayLog* log() const { return m_log; }

    int currentRow() const { return currentIndex().row(); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    void instantWanted(quarters::Instant instant);
    /// The user wants to see the level again.
    void dismissed();

protected:
    bool event(QEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    Instant instantNear(double place) const;
    std::optional<Instant> instantForKey(const QKeyEvent& key) const;

    const PlayLog* m_log = nullptr;
    std::vector<Track> m_tracks;
    std::optional<Instant> m_instant;
    bool m_isDragging = false;
};

} // namespace quarters
