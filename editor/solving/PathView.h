// The level as it starts, with the path of one run drawn over it.
#pragma once

#include "editor/art/Trace.h"
#include "editor/shared/search/BackgroundSearch.h"

namespace quarters {

class PathView : public QWidget {
    Q_OBJECT

public:
    explicit PathView(const GameArt& art);

    void showLevel(const Setup& setup);
    /// The path is traced in the background. Null takes it away at once.
    void showRun(const Replay* run);

signals:
    /// Null if there is no path any more.
    void pathChanged(const std::shared_ptr<const quarters::Trace>& path);

private:
    void paintPath(QPainter& painter) const;
    void setPath(const std::shared_ptr<const Trace>& path);

    const GameArt& m_art;
    MatchView* m_view = m_art.createView();
    QWidget* m_layer;
    std::optional<std::uint64_t> m_runHash; ///< The final hash of the run that is shown or being traced.
    std::shared_ptr<const Trace> m_path;
    BackgroundSearch m_tracing;
};

} // namespace quarters
