#include "app/ui/cards/Thumbnails.h"

#include "app/ui/render/FrameStamps.h"
#include "app/ui/render/GroundLayer.h"
#include "app/ui/render/StampLayer.h"
#include "editor/shared/work/WorkPool.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Fingerprint.h"

#include <QFutureWatcher>
#include <QPainter>
#include <QtConcurrentRun>

namespace quarters {

Match matchOnShow(const GameDefinition& game, const RuleValues& rules)
{
    const bool isDefault = rules == game.rules.defaults();
    Session session({Setup::of(game, rules, game.showcase.seed), isDefault ? everydayLineup(game) : Lineup()},
                    Session::Record::None);
    while (session.match().ticks() < (isDefault ? game.showcase.tick : game.showcase.opening)
           && !session.match().isOver())
        session.step();
    return session.match();
}

Thumbnails::Thumbnails(const Look& look) : m_look(look)
{
    connect(&look, &Look::changed, this, [this] {
        m_pictures.clear();
        emit arrived();
    });
}

void Thumbnails::paint(QPainter& painter, const QRect& area, const GameDefinition& game,
                       const RuleValues& rules, Fit fit, const std::string& scenery)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QSize size = area.size() * ratio;
    const QString key = QString::fromStdString(game.id + fingerprint(game.rules, rules) + scenery)
        + QStringLiteral(" %1 %2 %3").arg(size.width()).arg(size.height()).arg(static_cast<int>(fit));
    if (const QImage* picture = m_pictures.object(key)) {
        painter.drawImage(area, *picture);
        return;
    }
    if (size.isEmpty() || m_awaited.contains(key))
        return;
    m_awaited.insert(key);
    auto* playing = new QFutureWatcher<std::shared_ptr<Match>>(this);
    connect(playing, &QFutureWatcherBase::finished, this, [=, this] {
        playing->deleteLater();
        m_awaited.remove(key);
        m_pictures.insert(key, new QImage(stillOf(*playing->result(), m_look, size, ratio, fit, scenery)));
        emit arrived();
    });
    playing->setFuture(QtConcurrent::run(
        workPool(), [&game, rules] { return std::make_shared<Match>(matchOnShow(game, rules)); }));
}

/// The picture is painted at twice the size and shrunk, so that a cell smaller than a pixel still shows.
QImage stillOf(const Match& match, const Look& look, QSize size, double pixelRatio, Thumbnails::Fit fit,
               std::string_view scenery)
{
    const QRect canvas({}, 2 * size);
    Frame frame;
    match.draw(frame);
    Projection projection{.pixelRatio = pixelRatio};
    const Rect whole{0, 0, frame.width, frame.height};
    const int rim = projection.pixels(GroundLayer::rimWidth);
    if (const Rect& part = match.definition().showcase.closeUp;
        fit == Thumbnails::Fit::CloseUp && !part.isEmpty())
        projection.fit(part, canvas, Qt::KeepAspectRatioByExpanding);
    else
        projection.fit(whole, canvas.adjusted(rim, rim, -rim, -rim));

    Art art(look);
    art.setScenery(scenery);
    art.startAfresh(canvas.size());
    GroundLayer ground(art);
    ground.paintAfresh(frame, projection, canvas.size(), look.theme().field);
    QImage picture(canvas.size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    ground.paint(painter, canvas);
    for (const Stamp& stamp : figureStamps(frame, projection, art))
        drawStamp(painter, stamp, projection.map(whole));
    painter.end();
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace quarters
