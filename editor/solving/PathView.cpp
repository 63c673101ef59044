#include "editor/solving/PathView.h"

#include "editor/art/TransparentLayer.h"
#include "gamecore/match/Playback.h"

namespace quarters {

PathView::PathView(const GameArt& art)
    : m_art(art)
    , m_layer(new TransparentLayer(this, m_view, [this](QPainter& painter) { paintPath(painter); }))
{
    setAccessibleName(tr("The path of the chosen win"));
}

void PathView::paintPath(QPainter& painter) const
{
    if (m_path)
        m_path->paint(painter, [this](Point point) { return m_view->placeOf(point); }, m_art);
}

void PathView::showLevel(const Setup& setup)
{
    m_view->display(Match(setup));
    m_layer->update();
}

void PathView::showRun(const Replay* run)
{
    if (run == nullptr) {
        m_runHash.reset();
        m_tracing.stop();
        setPath(nullptr);
        return;
    }
    if (std::exchange(m_runHash, run->finalHash) == run->finalHash)
        return;
    m_tracing.start([this, replay = *run](const BackgroundSearch::Link& link) {
        const auto path = std::make_shared<Trace>(Trace::Player::Solver);
        Playback playback(replay);
        path->follow(playback.match());
        while (!playback.atEnd() && !link.isStopped()) {
            playback.step();
            path->follow(playback.match());
        }
        link.post([this, path] { setPath(path); });
    });
}

void PathView::setPath(const std::shared_ptr<const Trace>& path)
{
    if (std::exchange(m_path, path) == path)
        return;
    m_layer->update();
    emit pathChanged(path);
}

} // namespace quarters
