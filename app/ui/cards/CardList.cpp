#include "app/ui/cards/CardList.h"

#include "app/ui/cards/MedalArt.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace quarters {

namespace {

class CardDelegate final : public QAbstractItemDelegate {
public:
    CardDelegate(const CardModel& model, Thumbnails& thumbnails, QObject* parent)
        : QAbstractItemDelegate(parent)
        , m_model(model)
        , m_thumbnails(thumbnails)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool hasHeading = !m_model.headingAt(index.row()).isEmpty();
        return {1, cardHeight(option) + gap + (hasHeading ? option.fontMetrics.height() + 8 : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRect card = option.rect.adjusted(0, 0, -gap, -gap);
        card.setTop(card.bottom() + 1 - cardHeight(option));
        painter->save();
        painter->setFont(scaledFont(option.font, 0.9, QFont::Bold));
        painter->setPen(option.palette.placeholderText().color());
        paintLine(*painter, QRect(option.rect.topLeft() + QPoint(4, 0), card.topRight()),
                  m_model.headingAt(index.row()));

        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const qreal line = isCurrent ? 2 + static_cast<int>(option.widget->hasFocus()) : 1;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(
            option.palette.color(QPalette::Active, isCurrent ? QPalette::Highlight : QPalette::Mid), line));
        painter->setBrush(option.palette.alternateBase());
        painter->drawRoundedRect(QRectF(card).adjusted(line / 2, line / 2, -line / 2, -line / 2), 8, 8);
        paintFace(*painter, card - zoomed(QMargins(6, 6, 8, 6)), m_model.faceAt(index.row()), option);
        painter->restore();
    }

private:
    static constexpr int gap = 5;

    static int cardHeight(const QStyleOptionViewItem& option)
    {
        return 3 * option.fontMetrics.height() + zoomed(18);
    }

    static void paintLine(QPainter& painter, const QRect& area, const QString& text)
    {
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }

    void paintFace(QPainter& painter, QRect room, const CardFace& face,
                   const QStyleOptionViewItem& option) const
    {
        const Theme& theme = m_thumbnails.look().theme();
        const QRect picture(room.topLeft(), QSize(room.height() * 3 / 2, room.height()));
        painter.fillRect(picture, theme.field);
        if (face.game != nullptr)
            m_thumbnails.paint(painter, picture, *face.game, face.rules, Thumbnails::Fit::Whole,
                               face.scenery);
        room.setLeft(picture.right() + zoomed(10));
        if (const int side = zoomed(28); face.medal) {
            room.setRight(room.right() - side - 4);
            paintMedal(painter, QRect(room.right() + 5, room.center().y() - side / 2, side, side),
                       *face.medal, theme);
        }

        const QFont small = scaledFont(option.font, 0.9);
        const QFontMetrics metrics(small);
        const QString line = metrics.elidedText(face.line.simplified(), Qt::ElideRight, room.width() * 7 / 4);
        const int lineHeight
            = metrics.lineSpacing() * (metrics.horizontalAdvance(line) > room.width() ? 2 : 1);
        QRect title(room.topLeft(), QSize(room.width(), option.fontMetrics.height() + 4));
        title.translate(0, (room.height() - title.height() - lineHeight) / 2);
        painter.setFont(scaledFont(option.font, 1.05, QFont::Bold));
        painter.setPen(option.palette.windowText().color());
        paintLine(painter, title, face.title);
        painter.setFont(small);
        painter.setPen(
            option.palette.color(face.isProblem ? QPalette::BrightText : QPalette::PlaceholderText));
        painter.drawText(QRect(title.bottomLeft(), QSize(room.width(), lineHeight)), Qt::TextWordWrap, line);
    }

    const CardModel& m_model;
    Thumbnails& m_thumbnails;
};

} // namespace

CardList::CardList(Thumbnails& thumbnails)
{
    setModel(&m_model);
    setItemDelegate(new CardDelegate(m_model, thumbnails, this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setAutoFillBackground(false);
    connect(&thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
}

void CardList::setCards(std::vector<CardSection> sections, CardModel::FaceOf faceOf)
{
    m_model.setCards(std::move(sections), std::move(faceOf));
}

void CardList::setFilter(const QString& words)
{
    const int before = currentCard();
    m_model.setFilter(words);
    if (words.trimmed().isEmpty())
        setCurrentCard(before);
    if (currentCard() < 0 && m_model.rowCount() > 0)
        setCurrentIndex(m_model.index(0));
}

int CardList::currentCard() const
{
    return currentIndex().isValid() ? m_model.cardAt(currentIndex().row()) : -1;
}

void CardList::setCurrentCard(int card)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const QModelIndex index = m_model.index(m_model.rowOf(card));
    if (index == currentIndex())
        return;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index, PositionAtCenter);
}

void CardList::step(int cards)
{
    if (const int rows = m_model.rowCount(); rows > 0)
        setCurrentIndex(m_model.index((currentIndex().row() + cards + rows) % rows));
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        step(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown || key == Qt::Key_Home || key == Qt::Key_End)
        QListView::keyPressEvent(event);
    else
        event->ignore();
}

void CardList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (!m_isQuiet && current.isValid())
        emit chosen(m_model.cardAt(current.row()));
}

void CardList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    scrollTo(currentIndex(), PositionAtCenter);
}

} // namespace quarters
