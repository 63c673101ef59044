#include "app/ui/play/SeatMarks.h"

#include "app/ui/play/MatchPage.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace quarters {
namespace {

constexpr int pointerTip = 7;

/// Points at the label that says where a seat starts, and fades with it.
class SeatPointer : public QWidget {
public:
    SeatPointer(const Look& look, Playfield& field, int seat, QString text)
        : QWidget(&field)
        , m_look(look)
        , m_field(field)
        , m_seat(seat)
        , m_text(std::move(text))
    {
        setObjectName("youPointer");
        setFont(scaledFont(font(), 1, QFont::Bold));
        setAttribute(Qt::WA_TransparentForMouseEvents);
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
        resize(fontMetrics().size(Qt::TextSingleLine, m_text) + zoomed(QSize(24, 8)) + QSize(0, pointerTip));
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
        painter.setBrush(
            m_look.theme().color(plainColor(m_field.frame().viewOf(m_seat).color, m_field.playerColors())));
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

/// Players are called by their name if they gave one, and otherwise by their keys or gamepad.
QString labelOf(const Seating::Place& place, const Seating& here, const LocalInput& input)
{
    if (here.places.size() == 1)
        return MatchPage::tr("You");
    if (!place.name.isEmpty())
        return place.name;
    const QString keys = input.steeringOf(*here.game, place);
    return keys.isEmpty() ? MatchPage::tr("Gamepad %1").arg(place.pad.value_or(0) + 1) : keys;
}

/// It is called by its kind, as on the leaderboard. Only several of one kind get the numbers of their seats.
Text computerNameOf(const MatchPlan& plan, int seat)
{
    const Text& kind = plan.setup.game->findPlayer(plan.lineup[seat])->label;
    const auto seated = std::span(plan.lineup).first(plan.setup.format().seats);
    return std::ranges::count(seated, plan.lineup[seat]) > 1 ? Text::literal("%1 %2").arg(kind).arg(seat + 1)
                                                             : kind;
}

} // namespace

void markOwnSeats(MatchPage& page, const Look& look, const LocalInput& input)
{
    const Driver& driver = page.driver();
    const std::optional<MatchPlan> plan = driver.plan();
    const Seating here = input.bindings().dealtBySide(driver.seating());
    if (!plan || here.places.empty() || plan->setup.format().kind == MatchKind::TakeTurns)
        return;
    const int seats = plan->setup.format().seats;
    if (seats < 2 || (seats == 2 && driver.role() == Driver::Role::Alone && !here.isGathered))
        return;
    Playfield& field = page.area().playfield();
    std::vector<int> own;
    for (const Seating::Place& place : here.places) {
        own.push_back(place.seat);
        auto* pointer = new SeatPointer(look, field, place.seat, labelOf(place, here, input));
        QObject::connect(&page, &MatchPage::displayed, pointer, [pointer] { pointer->follow(); });
        QObject::connect(&field, &Playfield::coverChanged, pointer, [pointer] { pointer->follow(); });
    }
    if (std::ssize(own) < seats)
        field.setHaloedSeats(std::move(own));
}

Match openingOf(const Setup& setup)
{
    Match match(setup);
    while (match.ticks() < setup.game->showcase.opening && !match.isOver())
        match.step({});
    return match;
}

std::vector<Text> shownSeatNames(const MatchPlan& plan, const std::array<QString, maxSeats>& names)
{
    const int seats = plan.setup.format().seats;
    const QFontMetrics letters{QFont()};
    const int longest = (seats > 4 ? 12 : 18) * letters.averageCharWidth();
    std::vector<Text> shown;
    for (int seat = 0; seat < seats; ++seat) {
        if (!names[seat].isEmpty())
            shown.push_back(literal(letters.elidedText(names[seat], Qt::ElideMiddle, longest)));
        else
            shown.push_back(plan.lineup[seat].empty() ? Text() : computerNameOf(plan, seat));
    }
    return shown;
}

} // namespace quarters
