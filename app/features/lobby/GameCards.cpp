#include "app/features/lobby/GameCards.h"

#include "editor/text/Translated.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace quarters {

namespace {

constexpr int titleHeight = 42;
constexpr int pictureInset = 8;

} // namespace

GameCards::GameCards(const GameList& games, const Look& look) : m_look(look), m_row(new QHBoxLayout(this))
{
    setObjectName("games");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleDescription(tr("Left and Right choose a game, Up and Down a preset. Enter plays."));
    m_row->setContentsMargins({});
    m_row->setSpacing(12);
    for (const GameDefinition* game : games) {
        auto* picture = new Playfield(look);
        picture->setFraming(Playfield::Framing::Thumbnail);
        picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* area = new QVBoxLayout;
        area->setContentsMargins(pictureInset, pictureInset, pictureInset, titleHeight);
        area->addWidget(picture);
        m_row->addLayout(area);
        m_cards.push_back({game, area, picture, new Demo(*picture),
                           Setup::of(*game, game->rules.defaults(), game->showcase.seed)});
    }
    setMinimumHeight(150);
}

void GameCards::showSelected(const Setup& setup)
{
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        GameCard& card = m_cards[index];
        const bool isSelected = card.game == setup.game;
        if (isSelected)
            m_selected = index;
        // A still of other rules would be their start, which is often an empty board.
        card.setup.rules = isSelected ? setup.rules : card.game->rules.defaults();
        m_row->setStretch(index, isSelected ? 3 : 1);
        card.picture->setFraming(isSelected ? Playfield::Framing::Picture : Playfield::Framing::Thumbnail);
        card.demo->setPlaying(isSelected);
    }
    m_row->activate(); // paintEvent() needs the new places.
    setAccessibleName(translated(setup.game->title));
    if (isVisible())
        loadPictures();
    update();
}

void GameCards::showEvent(QShowEvent* /*event*/)
{
    loadPictures();
}

void GameCards::loadPictures()
{
    for (const GameCard& card : m_cards) {
        // Other rules are shown from their start, which may be a puzzle, and may be heavy to play.
        const bool isDefault = card.setup.rules == card.game->rules.defaults();
        if (card.demo->setup() == nullptr || card.demo->setup()->rules != card.setup.rules)
            card.demo->load(card.setup, isDefault ? card.game->showcase.tick : 0);
    }
}

void GameCards::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_look.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const GameCard& card : m_cards) {
        const bool isSelected = &card == &m_cards[m_selected];
        const QColor accent = theme.color(card.game->accent);
        const qreal line = isSelected ? 2 + static_cast<int>(hasFocus()) : 1;
        const QRectF area = QRectF(card.area->geometry()).adjusted(line / 2, line / 2, -line / 2, -line / 2);
        painter.setPen(QPen(isSelected ? accent : theme.border, line));
        painter.setBrush(theme.field);
        painter.drawRoundedRect(area, Card::radius, Card::radius);

        const QString title = translated(card.game->title);
        const QRectF titleArea = area.adjusted(6, area.height() - titleHeight, -6, 0);
        QFont bold = font();
        bold.setBold(true);
        bold.setPointSizeF(bold.pointSizeF() * (isSelected ? 1.5 : 1.15));
        bold.setPointSizeF(
            bold.pointSizeF()
            * std::clamp(titleArea.width() / QFontMetricsF(bold).horizontalAdvance(title), 0.75, 1.0));
        painter.setFont(bold);
        painter.setPen(accent);
        painter.drawText(titleArea, Qt::AlignCenter | Qt::TextWordWrap, title);
    }
}

void GameCards::keyPressEvent(QKeyEvent* event)
{
    const int count = static_cast<int>(m_cards.size());
    switch (event->key()) {
    case Qt::Key_Left:
        emit gameChosen(*m_cards[(m_selected + count - 1) % count].game);
        break;
    case Qt::Key_Right:
        emit gameChosen(*m_cards[(m_selected + 1) % count].game);
        break;
    case Qt::Key_Up:
        emit presetStepped(-1);
        break;
    case Qt::Key_Down:
        emit presetStepped(1);
        break;
    default:
        event->ignore();
    }
}

void GameCards::mousePressEvent(QMouseEvent* event)
{
    for (const GameCard& card : m_cards) {
        if (card.area->geometry().contains(event->pos())) {
            emit gameChosen(*card.game);
            return;
        }
    }
}

void GameCards::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit activated();
}

} // namespace quarters
