#include "app/ui/play/Overlay.h"

#include "app/ui/play/StandingsTable.h"
#include "app/ui/render/ClearSpot.h"
#include "app/ui/render/FrameStamps.h"
#include "app/ui/render/Sunburst.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace quarters {

namespace {

constexpr int widestCard = 480; // This is wide enough for any card.
constexpr QMargins cardGap(6, 2, 6, 2);
constexpr int dimmingUnderCount = 50;
constexpr int dimmingUnderCard = 160;

/// Shows the title on a coloured band, because a fill can be brighter than readable text.
class TitleBand : public QWidget {
public:
    TitleBand(QLabel* title, const QColor& fill) : m_fill(fill)
    {
        layOutColumn(this, 0, {title}, {16, 4, 16, 4});
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_fill);
        painter.drawRoundedRect(rect(), Card::radius, Card::radius);
    }

private:
    QColor m_fill;
};

} // namespace

Overlay::Overlay(const Look& look, Playfield& playfield, QWidget* parent)
    : QWidget(parent)
    , m_look(look)
    , m_playfield(playfield)
{
    setLayout(new QGridLayout);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hide();
}

void Overlay::showCount(int number, bool isPause)
{
    removeCard();
    m_count = number;
    m_disc = {};
    m_playfield.setCover({.dimming = dimmingUnderCount, .isPause = isPause});
    setAccessibleName(QString::number(number));
    show();
    update();
}

void Overlay::showPrompt(const QString& words)
{
    removeCard();
    m_prompt = words;
    m_playfield.setCover({});
    setAccessibleName(words);
    show();
    update();
}

void Overlay::showCard(const OverlayCard& content)
{
    removeCard();
    m_celebrates = content.celebrates;
    setAccessibleName(content.title);
    m_playfield.setCover({.dimming = dimmingUnderCard, .isPause = content.isPause});

    m_card = new Card;
    m_card->installEventFilter(this);
    m_card->setMinimumWidth(zoomed(380));
    QBoxLayout* column = layOutColumn(m_card, 10, {}, {32, 26, 32, 26});
    const auto addLine = [column](const QString& name, const QString& text, TextRole role) {
        QLabel* label = withName(name, makeLabel(text, role));
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
        label->setHidden(text.isEmpty());
        return label;
    };
    QLabel* title = addLine("overlayTitle", content.title, TextRole::Title);
    QPalette tinted;
    tinted.setColor(QPalette::WindowText,
                    m_celebrates ? QColor(Theme::inkOnFill) : m_look.theme().color(content.color));
    title->setPalette(tinted);
    if (m_celebrates)
        column->addWidget(new TitleBand(title, m_look.theme().fill(content.color)));
    QLabel* figure = addLine("overlayFigure", content.figure, TextRole::Title);
    QFont large = figure->font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    const qreal fit = zoomed(widestCard + 100) / (QFontMetricsF(large).horizontalAdvance(content.figure) + 1);
    large.setPointSizeF(large.pointSizeF() * std::min(1.0, fit)); // Many seats make a long line.
    figure->setFont(large);
    if (!content.standings.empty())
        column->addWidget(makeStandings(content.standings, m_look.theme()));
    addLine("overlayDetail", content.detail, TextRole::Muted)->setWordWrap(true);
    addLine("overlayFigures", content.figures, TextRole::Muted);

    m_additions = new QVBoxLayout;
    column->addLayout(m_additions);
    column->addSpacing(8);
    column->addLayout(makeSteps(content.steps));
    static_cast<QGridLayout*>(layout())->addWidget(m_card, 0, 0);
    placeCard();
    m_card->show();
    show();
    update();
}

void Overlay::placeCard()
{
    const int margin = std::max(8, m_playfield.width() / 2 - zoomed(widestCard));
    const int offset = cardOffset();
    layout()->setContentsMargins(margin, std::max(0, 2 * offset), margin, std::max(0, -2 * offset));
    layout()->setAlignment(m_card, cardAlignment());
}

void Overlay::resizeEvent(QResizeEvent* /*event*/)
{
    m_disc = {};
    if (m_card)
        placeCard();
}

bool Overlay::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_card && (event->type() == QEvent::Move || event->type() == QEvent::Resize)) {
        Playfield::Cover cover = m_playfield.cover();
        cover.card = m_card->geometry() + cardGap;
        m_playfield.setCover(cover);
    }
    return false;
}

std::vector<QRect> Overlay::placesOfCrashes() const
{
    std::vector<QRect> places;
    for (const LooseTile& loose : m_playfield.frame().tiles) {
        if (loose.tile.shape == TileShape::Crash)
            places.push_back(m_playfield.placeOf(loose.area).toRect());
    }
    return places;
}

/// How far down from the middle the card must move to leave every start label in view; 0 if no place does.
int Overlay::cardOffset() const
{
    const int roomForPointer = zoomed(34);
    const Frame& frame = m_playfield.frame();
    std::vector<QRect> starts;
    for (const SeatView& seat : frame.seats) {
        if (seat.label) {
            const QRect label = m_playfield.placeOf(frame.labels.at(*seat.label).area).toRect();
            starts.push_back(label.adjusted(-roomForPointer, -roomForPointer, roomForPointer, 0));
        }
    }
    QRect card({}, m_card->sizeHint().expandedTo(m_card->minimumSize()));
    card.moveCenter(m_playfield.rect().center());
    card += cardGap;
    for (int distance = 0; distance < card.top() - zoomed(readoutRowHeight); ++distance) {
        for (const int offset : {distance, -distance}) {
            if (std::ranges::none_of(
                    starts, [&](const QRect& start) { return card.translated(0, offset).intersects(start); }))
                return offset;
        }
    }
    return 0;
}

/// The card goes in the middle, unless that would hide where the crash happened.
Qt::Alignment Overlay::cardAlignment() const
{
    QRect middle({}, zoomed(QSize(widestCard, 440)));
    middle.moveCenter(m_playfield.rect().center());
    for (const QRect& crash : placesOfCrashes()) {
        if (middle.intersects(crash))
            return Qt::AlignVCenter
                | (crash.center().x() > middle.center().x() ? Qt::AlignLeft : Qt::AlignRight);
    }
    return Qt::AlignCenter;
}

QLayout* Overlay::makeSteps(const std::vector<OverlayCard::Step>& steps)
{
    auto* row = new QHBoxLayout;
    for (const OverlayCard::Step& step : steps) {
        QPushButton* button = m_primary ? makeButton(step.text) : makePrimaryButton(step.text);
        button->setObjectName(step.name);
        button->setMinimumHeight(zoomed(38));
        button->setEnabled(step.take != nullptr);
        connect(button, &QPushButton::clicked, this, step.take);
        row->addWidget(button);
        if (!m_primary)
            m_primary = button;
    }
    return row;
}

void Overlay::dismiss()
{
    removeCard();
    m_playfield.setCover({});
    hide();
}

void Overlay::removeCard()
{
    m_count = 0;
    m_prompt.clear();
    m_celebrates = false;
    m_primary = nullptr;
    if (!m_card)
        return;
    if (m_card->isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    m_card->removeEventFilter(this);
    // It is deleted later, because one of its own buttons may be what removes it.
    m_card->setParent(nullptr);
    m_card->hide(); // Otherwise a show that the layout has queued would open it as a window.
    m_card->deleteLater();
    m_card = nullptr;
}

void Overlay::addToCard(QWidget* widget)
{
    if (!m_card) {
        widget->deleteLater();
        return;
    }
    m_additions->addWidget(widget);
}

void Overlay::takeFocus()
{
    if (!m_card || !m_card->isAncestorOf(window()->focusWidget()))
        focusPrimaryStep();
}

void Overlay::focusPrimaryStep()
{
    if (m_primary)
        m_primary->setFocus(Qt::TabFocusReason);
}

void Overlay::takePrimaryStep()
{
    if (m_primary)
        m_primary->click();
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_celebrates) {
        std::vector<QRect> clear = m_playfield.placesOfWords();
        std::ranges::copy(placesOfCrashes(), std::back_inserter(clear));
        paintSunburst(painter, m_card->geometry(), clear, m_look.theme());
    }
    if (m_count > 0)
        paintCount(painter);
    else if (!m_prompt.isEmpty())
        paintPrompt(painter);
}

void Overlay::paintCount(QPainter& painter)
{
    // The place can be found only once the playfield is laid out. It is then kept, so that a partial repaint
    // cannot draw the disc in two places.
    if (m_disc.isNull()) {
        const int size = std::max(24, height() / 6);
        const QRect wanted((width() - size) / 2, height() / 3 - size / 2, size, size);
        m_disc = clearSpotNear(wanted, m_playfield).adjusted(2, 2, -2, -2);
    }
    paintBadge(painter, m_disc, QString::number(m_count), boldFont(m_disc.height() * 3 / 5));
}

/// The prompt goes in the half of the frame where the player is not.
void Overlay::paintPrompt(QPainter& painter)
{
    const Frame& frame = m_playfield.frame();
    const bool isHigh = 2 * frame.viewOf(0).focus.value_or(Point()).y < frame.height;
    const int size = std::max(28, height() / 14);
    const QFont letters = boldFont(size * 2 / 5);
    QRect pill(0, 0, size + QFontMetrics(letters).horizontalAdvance(m_prompt), size);
    pill.moveCenter(
        m_playfield.placeOf(Point{frame.width / 2, frame.height * (isHigh ? 5 : 1) / 6}).toPoint());
    paintBadge(painter, pill, m_prompt, letters);
}

void Overlay::paintBadge(QPainter& painter, const QRect& area, const QString& words,
                         const QFont& letters) const
{
    painter.setPen(QPen(palette().highlight(), 3));
    painter.setBrush(withAlpha(m_look.theme().surface, 225));
    painter.drawRoundedRect(area, area.height() / 2.0, area.height() / 2.0);
    painter.setFont(letters);
    painter.setPen(palette().windowText().color());
    painter.drawText(area, Qt::AlignCenter, words);
}

} // namespace quarters
