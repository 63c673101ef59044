#include "app/features/lan/PlayerTags.h"

#include <QPainter>

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr int pointerTip = 7;

void embolden(QWidget& widget)
{
    QFont font = widget.font();
    font.setBold(true);
    widget.setFont(font);
}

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
        embolden(*this);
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

/// Points at the label that says where a seat starts, and fades with it.
class YouPointer : public QWidget {
public:
    YouPointer(const Look& look, Playfield& field, int seat, QString text)
        : QWidget(&field)
        , m_look(look)
        , m_field(field)
        , m_seat(seat)
        , m_text(std::move(text))
    {
        setObjectName("youPointer");
        embolden(*this);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(fontMetrics().horizontalAdvance(m_text) + 24, fontMetrics().height() + 8 + pointerTip);
    }

    void follow()
    {
        const Frame& frame = m_field.frame();
        const auto index = m_seat < std::ssize(frame.seats) ? frame.seats[m_seat].label : std::nullopt;
        if (!index) {
            hide();
            return;
        }
        const Label* label = &frame.labels.at(*index);
        const QRect place = m_field.placeOf(label->area).toRect();
        move(place.center().x() - width() / 2, std::max(0, place.top() - height()));
        setVisible(!m_field.cover().card.intersects(geometry() | place));
        if (std::exchange(m_opacity, label->opacity) != label->opacity)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRectF pill(0, 0, width(), height() - pointerTip);
        const QPointF base(pill.center().x(), pill.bottom());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(qreal(m_opacity) / opaque);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_look.theme().color(m_field.frame().colorOfSeat(m_seat)));
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.drawPolygon(QPolygonF(
            {base - QPointF(pointerTip, 0), base + QPointF(pointerTip, 0), base + QPointF(0, pointerTip)}));
        painter.setOpacity(1);
        painter.setPen(m_look.theme().field);
        painter.drawText(pill, Qt::AlignCenter, m_text);
    }

private:
    const Look& m_look;
    const Playfield& m_field;
    int m_seat;
    QString m_text;
    int m_opacity = 0;
};

/// Cut short, since a readout would shrink a long one until it could not be read.
std::vector<Text> shortNames(const LanDriver& driver, const QFontMetrics& letters)
{
    constexpr int longest = 18;
    std::vector<Text> names;
    for (int seat = 0; seat < seatCount; ++seat) {
        const QString name = letters.elidedText(driver.peer().name(seat), Qt::ElideMiddle,
                                                longest * letters.averageCharWidth());
        names.push_back(Text::literal(name.toStdString()));
    }
    return names;
}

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
    Playfield& field = page.area().playfield();
    field.setHaloedSeat(driver.seat());
    field.setSeatNames(shortNames(driver, field.fontMetrics()));
    auto* pointer = new YouPointer(look, field, driver.seat(), LanDriver::tr("You"));
    QObject::connect(&page, &MatchPage::displayed, pointer, [pointer] { pointer->follow(); });
    QObject::connect(&field, &Playfield::coverChanged, pointer, [pointer] { pointer->follow(); });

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
