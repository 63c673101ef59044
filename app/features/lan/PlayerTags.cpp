#include "app/features/lan/PlayerTags.h"

#include <QPainter>

#include <algorithm>

namespace quarters::lan {

namespace {

/// A seat's number and name, in the seat's colour. The player's own is filled.
class NameTag : public QWidget {
public:
    NameTag(const Look& look, const Playfield& field, int seat, QString name, bool isOwn)
        : m_look(look)
        , m_field(field)
        , m_seat(seat)
        , m_name(std::move(name))
        , m_isOwn(isOwn)
    {
        setFont(scaledFont(font(), 1, QFont::Bold));
        setAccessibleName(m_name);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        const int height = fontMetrics().height() + 14;
        return {fontMetrics().horizontalAdvance(m_name) + height + 20, height};
    }
    QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_look.theme();
        const QColor color = theme.color(m_field.frame().colorOfSeat(m_seat));
        const QColor ground = m_isOwn ? color : theme.field;
        const QColor ink = m_isOwn ? theme.field : color;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(ground);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), height() / 2.0 - 1, height() / 2.0 - 1);

        const QRect disc(5, 5, height() - 10, height() - 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawEllipse(disc);
        painter.setPen(ground);
        painter.drawText(disc, Qt::AlignCenter, QString::number(m_seat + 1));
        painter.setPen(ink);
        const QRect words = rect().adjusted(height() + 3, 0, -12, 0);
        painter.drawText(words, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_name, Qt::ElideMiddle, words.width()));
    }

private:
    const Look& m_look;
    const Playfield& m_field;
    int m_seat;
    QString m_name;
    bool m_isOwn;
};

QString linkText(const LanDriver& driver)
{
    const double milliseconds = std::chrono::duration<double, std::milli>(driver.peer().roundTrip()).count();
    if (!driver.peer().isConnected())
        return {};
    if (driver.isHeldUp())
        return LanDriver::tr("Waiting for the network…");
    return LanDriver::tr("Round trip: %L1 ms").arg(milliseconds, 0, 'f', milliseconds < 10 ? 1 : 0);
}

} // namespace

void addPlayerTags(MatchPage& page, const LanDriver& driver, const Look& look)
{
    const Playfield& field = page.area().playfield();
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(16, 10, 16, 6);
    row->setSpacing(10);
    for (int seat = 0; seat < seatCount; ++seat) {
        const bool isOwn = seat == driver.seat();
        const QString name = driver.peer().name(seat);
        row->addWidget(
            new NameTag(look, field, seat, isOwn ? LanDriver::tr("%1 (you)").arg(name) : name, isOwn));
    }
    QLabel* link = makeLabel(linkText(driver), TextRole::Muted);
    link->setObjectName("lanLink");
    link->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(link, 1);
    page.addHeader(bar);

    auto* timer = new QTimer(link);
    timer->callOnTimeout(link, [link, &driver] { link->setText(linkText(driver)); });
    timer->start(500);
}

} // namespace quarters::lan
