#include "app/ui/play/Overlay.h"

#include <QPainter>

namespace quarters {

namespace {

constexpr int clearedWidth = 480; // Enough for any card.

} // namespace

Overlay::Overlay(const Look& look, const Playfield& playfield, QWidget* parent)
    : QWidget(parent)
    , m_look(look)
    , m_playfield(playfield)
{
    setLayout(new QGridLayout);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hide();
}

void Overlay::showCount(int number)
{
    removeCard();
    m_count = number;
    setAccessibleName(QString::number(number));
    show();
    update();
}

void Overlay::showCard(const OverlayCard& content)
{
    removeCard();
    m_celebrates = content.celebrates;
    setAccessibleName(content.title);

    m_card = new Card;
    m_card->setMinimumWidth(380);
    auto* column = new QVBoxLayout(m_card);
    column->setContentsMargins(32, 26, 32, 26);
    column->setSpacing(10);
    const auto addLine = [column](const QString& name, const QString& text, TextRole role) {
        QLabel* label = makeLabel(text, role);
        label->setObjectName(name);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
        label->setHidden(text.isEmpty());
        return label;
    };
    QLabel* title = addLine("overlayTitle", content.title, TextRole::Title);
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, m_look.theme().color(content.color));
    title->setPalette(tinted);
    QLabel* figure = addLine("overlayFigure", content.figure, TextRole::Title);
    QFont large = figure->font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    const qreal fit = (clearedWidth + 100) / (QFontMetricsF(large).horizontalAdvance(content.figure) + 1);
    large.setPointSizeF(large.pointSizeF() * std::min(1.0, fit)); // Many seats make a long line.
    figure->setFont(large);
    addLine("overlayDetail", content.detail, TextRole::Muted)->setWordWrap(true);

    m_additions = new QVBoxLayout;
    column->addLayout(m_additions);
    column->addSpacing(8);
    column->addLayout(makeSteps(content.steps));
    const int margin = std::max(8, m_playfield.width() / 2 - clearedWidth);
    layout()->setContentsMargins(margin, 0, margin, 0);
    static_cast<QGridLayout*>(layout())->addWidget(m_card, 0, 0, placeForCard());
    m_card->show();
    show();
    update();
}

/// The middle, unless that would hide where the crash happened.
Qt::Alignment Overlay::placeForCard() const
{
    QRectF middle(0, 0, clearedWidth, 440);
    middle.moveCenter(QRectF(m_playfield.rect()).center());
    for (const LooseTile& loose : m_playfield.frame().tiles) {
        const QRectF place = m_playfield.placeOf(loose.area);
        if (loose.tile.shape == TileShape::Crash && middle.intersects(place))
            return Qt::AlignVCenter
                | (place.center().x() > middle.center().x() ? Qt::AlignLeft : Qt::AlignRight);
    }
    return Qt::AlignCenter;
}

QLayout* Overlay::makeSteps(const std::vector<OverlayCard::Step>& steps)
{
    auto* row = new QHBoxLayout;
    for (const OverlayCard::Step& step : steps) {
        QPushButton* button = m_primary ? makeButton(step.text) : makePrimaryButton(step.text);
        button->setObjectName(step.name);
        button->setMinimumHeight(38);
        button->setEnabled(step.take != nullptr);
        connect(button, &QPushButton::clicked, this, step.take);
        row->addWidget(button);
        if (!m_primary)
            m_firstFocus = m_primary = button;
    }
    return row;
}

void Overlay::dismiss()
{
    removeCard();
    hide();
}

void Overlay::removeCard()
{
    m_count = 0;
    m_celebrates = false;
    m_primary = nullptr;
    m_firstFocus = nullptr;
    if (!m_card)
        return;
    if (m_card->isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    // Later, because one of its own buttons may be what removes it.
    m_card->setParent(nullptr);
    m_card->hide(); // Or a show that the layout has queued would make it a window.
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
    if (widget->focusProxy() != nullptr)
        m_firstFocus = widget;
}

void Overlay::takeFocus()
{
    if (m_card && m_card->isAncestorOf(window()->focusWidget()))
        return;
    if (m_firstFocus)
        m_firstFocus->setFocus(Qt::TabFocusReason);
    else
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
    painter.fillRect(rect(), withAlpha(m_look.theme().window, m_count > 0 ? 50 : 160));
    if (m_celebrates)
        paintRays(painter);
    if (m_count > 0)
        paintCount(painter);
}

void Overlay::paintRays(QPainter& painter) const
{
    constexpr int rays = 18;
    constexpr int raySpan = 360 * 16 / (2 * rays);
    const QPointF center = QRectF(m_card->geometry()).center();
    const qreal reach = 0.75 * std::min(width(), height());
    QRadialGradient light(center, reach);
    const QColor gold = m_look.theme().color(Color::Yellow);
    light.setStops({{0, withAlpha(gold, 190)}, {1, withAlpha(gold, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPie(QRectF(center - QPointF(reach, reach), center + QPointF(reach, reach)),
                        2 * ray * raySpan, raySpan);
}

void Overlay::paintCount(QPainter& painter) const
{
    // Above the middle, where most games put the player.
    const int size = std::max(24, height() / 6);
    const QRect disc((width() - size) / 2, height() / 3 - size / 2, size, size);
    painter.setPen(QPen(palette().highlight(), 3));
    painter.setBrush(withAlpha(m_look.theme().surface, 225));
    painter.drawEllipse(disc);
    QFont digits = font();
    digits.setBold(true);
    digits.setPixelSize(size * 3 / 5);
    painter.setFont(digits);
    painter.setPen(palette().windowText().color());
    painter.drawText(disc, Qt::AlignCenter, QString::number(m_count));
}

} // namespace quarters
