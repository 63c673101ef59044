// Carries a guest's level to the host. It goes in parts that the host asks for one by one, so that no level
// comes unasked, and the limits on a guest's messages hold for one of any size.
#pragma once

#include "gamecore/party/Messages.h"

#include <map>

namespace quarters::lan {

/// The guest's end.
class OutgoingOffer {
public:
    enum class State : std::uint8_t { None, Offered, Accepted, Declined };

    /// It replaces the last offer. Throws a Refusal if the level is too large.
    party::Offer make(const GameDefinition& game, const Preset& preset);
    /// Nothing if there is nothing to send.
    std::optional<party::Part> answer(const party::Fetch& fetch);
    /// The host forgets an offer when the link drops.
    void forget() { m_state = State::None; }

    State state() const { return m_state; }

private:
    State m_state = State::None;
    std::uint32_t m_number = 0;
    std::string m_file;
};

/// The host's end, for all guests. Each has at most one offer.
class IncomingOffers {
public:
    struct Waiting {
        party::MemberId guest = 0;
        party::Offer offer;
    };

    void receive(party::MemberId guest, party::Offer offer);
    /// Gives the level once it is whole. Throws a ConnectionError if the part was not asked for, or if the
    /// level is not what was offered or cannot be played.
    std::optional<party::Cup::Level> receive(party::MemberId guest, const party::Part& part);
    void forget(party::MemberId guest) { m_offers.erase(guest); }

    /// An offer that the host has not answered.
    std::optional<Waiting> waiting() const;
    void answerWaiting(bool accepts);
    /// What to send that guest now. The caller's pace limits that of the parts.
    std::optional<party::Fetch> takeFetch(party::MemberId guest);

private:
    struct Transfer {
        enum class Stage : std::uint8_t { Waiting, Declined, Wanted, Asked };

        party::Offer offer;
        Stage stage = Stage::Waiting;
        std::string file;
    };

    std::map<party::MemberId, Transfer> m_offers;
};

} // namespace quarters::lan
