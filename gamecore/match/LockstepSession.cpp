#include "gamecore/match/LockstepSession.h"

namespace quarters::lan {

Session::Session(const Offer& offer, const Player& guest, int seat, std::uint64_t seed)
    : m_plan{.setup = Setup::of(*offer.host.game, offer.rules, seed),
             .lineup = {offer.host.kind, guest.kind},
             .presetName = offer.presetName,
             .origin = Origin::Lan}
    , m_names{offer.host.name, guest.name}
    , m_seat(seat)
{
    m_plan.setup.options[hostSeat] = offer.host.options;
    m_plan.setup.options[guestSeat] = guest.options;
}

void Session::receive(const Message& message)
{
    const auto* terms = std::get_if<Start>(&message);
    if (isPlaying()) {
        m_lockstep->receive(message);
    } else if (std::holds_alternative<Ready>(message) && !m_ready[otherSeat(m_seat)]) {
        m_ready[otherSeat(m_seat)] = true;
        startIfHostAndReady();
    } else if (terms != nullptr && m_seat == guestSeat && areBothReady()) {
        if (terms->delay < Lockstep::minDelay || terms->delay > Lockstep::maxDelay)
            throw Breach(Bye::Reason::BadMessage);
        start(*terms);
    } else {
        throw Breach::outOfTurn();
    }
}

std::vector<Message> Session::takeOutgoing()
{
    collectOutgoing();
    return std::exchange(m_outgoing, {});
}

void Session::sayReady()
{
    if (isPlaying() || m_ready[m_seat])
        return;
    m_ready[m_seat] = true;
    send(Ready{});
    startIfHostAndReady();
}

void Session::startIfHostAndReady()
{
    if (m_seat != hostSeat || !areBothReady())
        return;
    const Start terms{m_plan.setup.seed + (m_started > 0 ? 1 : 0), Lockstep::delayFor(m_roundTrip)};
    send(terms);
    start(terms);
}

void Session::start(const Start& terms)
{
    m_plan.setup.seed = terms.seed;
    m_lockstep.emplace(m_plan, m_seat, terms.delay);
    m_ready = {};
    ++m_started;
}

void Session::collectOutgoing()
{
    if (!m_lockstep)
        return;
    for (Message& message : m_lockstep->takeOutgoing())
        m_outgoing.push_back(std::move(message));
}

void Session::send(Message message)
{
    collectOutgoing(); // What the last match still had to say comes first.
    m_outgoing.push_back(std::move(message));
}

} // namespace quarters::lan
