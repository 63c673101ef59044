#include "editor/importing/PagePictures.h"

#include "editor/art/CellPicture.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

namespace quarters {

PagePictures::PagePictures(const ImportedLevels& levels, const GameArt& art, QWidget& owner)
    : QAbstractListModel(&owner)
    , m_levels(levels)
    , m_art(art)
    , m_owner(owner)
{
}

QSize PagePictures::pictureSize() const
{
    const bool isUpright = drawnRulesOf(*m_levels.game).arena().anchor == Anchor::Bottom;
    return zoomed(isUpright ? QSize(100, 180) : QSize(144, 112));
}

QString PagePictures::problemsOf(int page) const
{
    try {
        m_levels.rulesOf(page);
        return {};
    } catch (const Refusal& refusal) {
        return messagesOf(refusal.problems());
    }
}

int PagePictures::rowCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_levels.pages.count);
}

QVariant PagePictures::data(const QModelIndex& index, int role) const
{
    const int page = index.row();
    switch (role) {
    case Qt::DisplayRole:
        return captionOf(page);
    case Qt::AccessibleDescriptionRole:
        return problemsOf(page);
    case Qt::SizeHintRole: // A long title is cut short, so that all pages line up.
        return pictureSize() + QSize(zoomed(8), m_owner.fontMetrics().height() + zoomed(10));
    case Qt::DecorationRole:
        if (!m_icons.contains(page))
            m_icons.insert(page, new QIcon(iconOf(page)));
        return *m_icons.object(page);
    default:
        return {};
    }
}

/// It begins with the number, so that typing a number goes to that page.
QString PagePictures::captionOf(int page) const
{
    const QString title = QString::fromStdString(m_levels.titleOf(page)).simplified();
    return QString::number(page + 1) + (title.isEmpty() ? title : QStringLiteral(" · ") + title);
}

QIcon PagePictures::iconOf(int page) const
{
    const QRect area({}, pictureSize());
    QPixmap canvas(area.size() * m_owner.devicePixelRatio());
    canvas.setDevicePixelRatio(m_owner.devicePixelRatio());
    canvas.fill(m_owner.palette().window().color());
    QPainter painter(&canvas);
    try {
        const QPixmap picture = pictureOf(page);
        const QSize size = picture.size().scaled(area.size(), Qt::KeepAspectRatio);
        painter.drawPixmap(
            QRect(QPoint(area.width() - size.width(), area.height() - size.height()) / 2, size), picture);
    } catch (const Refusal&) {
        painter.setFont(m_owner.font());
        painter.setPen(m_owner.palette().windowText().color());
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, tr("Cannot be played"));
    }
    painter.end();
    QIcon icon(canvas);

    // Qt would tint a selected picture, which a frame leaves as it is.
    painter.begin(&canvas);
    painter.setPen(QPen(m_owner.palette().highlight(), zoomed(6)));
    painter.drawRect(area);
    painter.end();
    icon.addPixmap(canvas, QIcon::Selected);
    return icon;
}

/// A drawing lacks the things, so a level that has any is pictured as its game starts.
QPixmap PagePictures::pictureOf(int page) const
{
    const GameDefinition& game = *m_levels.game;
    if (!m_levels.pages.at(page).rules.contains("layers")) {
        return thumbnailOfCells(drawnRulesOf(game).main(), m_levels.drawingOf(page).cells, pictureSize(),
                                m_owner.palette().window().color(), m_art);
    }
    const double ratio = m_owner.devicePixelRatio();
    return QPixmap::fromImage(
        m_art.still(Match(Setup::of(game, m_levels.rulesOf(page), 1)), pictureSize() * ratio, ratio));
}

} // namespace quarters
