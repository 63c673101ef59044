// Small still pictures of rules. Playing up to the moment happens on another thread, so asking costs nothing.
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

    /// Paints nothing until the picture is there, and then arrived() follows. The rules have no problems.
    void paint(QPainter& painter, const QRect& area, const GameDefinition& game, const RuleValues& rules,
               Fit fit);

signals:
    void arrived();

private:
    QImage stillOf(const Match& match, QSize size, double pixelRatio, Fit fit) const;

    const Look& m_look;
    QCache<QString, QImage> m_pictures{200};
    QSet<QString> m_awaited;
};

/// The default rules at their best moment, and any others as they start.
Match matchOnShow(const GameDefinition& game, const RuleValues& rules);

} // namespace quarters
