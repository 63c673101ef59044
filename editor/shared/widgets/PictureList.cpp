#include "editor/shared/widgets/PictureList.h"

#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace quarters {

class PictureList::Painter final : public QStyledItemDelegate {
public:
    static constexpr int padding = 4;

    explicit Painter(PictureList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list.tileSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintBackground(*painter, option);

        const bool isBeside = m_list.m_tiles.width == 0;
        const int gap = zoomed(padding);
        QRect text = option.rect.adjusted(gap, gap, -gap, -gap);
        const QRect picture = QStyle::alignedRect(
            Qt::LeftToRight, isBeside ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignTop | Qt::AlignHCenter,
            zoomed(m_list.m_tiles.picture), text);
        painter->drawImage(picture, index.data(Qt::UserRole).value<QImage>());
        if (isBeside)
            text.setCoords(picture.right() + gap + gap / 2, option.rect.top(), option.rect.right(),
                           option.rect.bottom());
        else
            text.setTop(picture.bottom() + gap / 2);

        painter->setFont(m_list.nameFont());
        painter->setPen(option.palette.text().color());
        const QString name = index.data().toString();
        if (m_list.m_tiles.textLines > 1) {
            painter->drawText(text, (isBeside ? Qt::AlignVCenter : Qt::AlignHCenter) | Qt::TextWordWrap,
                              name);
        } else {
            painter->drawText(text, isBeside ? Qt::AlignVCenter : Qt::AlignHCenter,
                              painter->fontMetrics().elidedText(name, Qt::ElideRight, text.width()));
        }
        painter->restore();
    }

private:
    PictureList& m_list;
};

PictureList::PictureList(Tiles tiles) : m_tiles(tiles)
{
    if (tiles.width > 0) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
    }
    setItemDelegate(new Painter(*this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit picked(row(item)); });
}

void PictureList::paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = option.palette.highlight().color();
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
    painter.setBrush(isChosen ? withAlpha(accent, 60)
                              : withAlpha(option.palette.text().color(), isPointedAt ? 25 : 0));
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter.setPen(QPen(accent, 2));
    else
        painter.setPen(isChosen ? QPen(accent, 1) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), zoomed(6), zoomed(6));
    painter.restore();
}

int PictureList::picturePixels() const
{
    return qRound(zoomed(m_tiles.picture.height()) * devicePixelRatio());
}

void PictureList::put(int row, const QImage& picture, const QString& name, const QString& help)
{
    QListWidgetItem* item = row < count() ? this->item(row) : new QListWidgetItem(this);
    item->setText(name);
    item->setData(Qt::UserRole, picture);
    item->setData(Qt::AccessibleDescriptionRole, help);
    item->setToolTip(QStringLiteral("<p>%1</p>").arg((help.isEmpty() ? name : help).toHtmlEscaped()));
    updateGeometry();
}

void PictureList::keepFirst(int items)
{
    while (count() > items)
        delete takeItem(items);
    updateGeometry();
}

int PictureList::widthFor(int columns) const
{
    // A list that wraps keeps room for its scroll bar, even while it shows none.
    const int scrollBar = verticalScrollBar()->sizeHint().width();
    return columns * tileSize().width() + scrollBar + 2;
}

int PictureList::heightForWidth(int width) const
{
    const QSize tile = tileSize();
    const int columns = m_tiles.width > 0 ? std::max(1, (width - widthFor(0)) / tile.width()) : 1;
    const int rows = (count() + columns - 1) / columns;
    return tile.height() * std::min(rows, m_tiles.mostRows);
}

QSize PictureList::sizeHint() const
{
    return {widthFor(1), heightForWidth(width())};
}

void PictureList::keyPressEvent(QKeyEvent* event)
{
    const bool picks
        = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (picks && currentRow() >= 0)
        emit picked(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

QSize PictureList::tileSize() const
{
    const QSize picture = zoomed(m_tiles.picture);
    const int text = m_tiles.textLines * QFontMetrics(nameFont()).lineSpacing();
    const int gap = zoomed(Painter::padding);
    if (m_tiles.width == 0)
        return {2 * picture.width(), std::max(picture.height() + 2 * gap, text)};
    return {zoomed(m_tiles.width), picture.height() + text + 2 * gap + gap / 2};
}

QFont PictureList::nameFont() const
{
    constexpr int smallPicture = 48;
    return m_tiles.picture.height() < smallPicture ? scaledFont(font(), 0.85) : font();
}

} // namespace quarters
