// Makes and caches small still pictures of presets. The match is played up to the pictured moment on another
// thread, so the window never waits.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/match/Match.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace quarters {

class Thumbnails : public QObject {
    Q_OBJECT

public:
    enum class Fit : std::uint8_t { Whole, CloseUp }; ///< Only the default rules have a close-up.

    explicit Thumbnails(const Look& look);

    const Look& look() const { return m_look; }

    /// Paints nothing while the picture is being made, and emits arrived() once it is ready. The rules must
    /// be valid.
    void paint(QPainter& painter, const QRect& area, const GameDefinition& game, const RuleValues& rules,
               Fit fit, const std::string& scenery = {});

signals:
    void arrived();

private:
    const Look& m_look;
    QCache<QString, QImage> m_pictures{200};
    QSet<QString> m_awaited;
};

/// Draws the match as it stands, without its texts. The size is in the screen's own pixels.
QImage stillOf(const Match& match, const Look& look, QSize size, double pixelRatio, Thumbnails::Fit fit,
               std::string_view scenery = {});

/// Gives the match to picture: the game's showcase moment for the default rules, and the start for any
/// others.
Match matchOnShow(const GameDefinition& game, const RuleValues& rules);

} // namespace quarters
