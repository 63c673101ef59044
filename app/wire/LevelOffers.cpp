#include "app/wire/LevelOffers.h"

#include "app/formats/PresetFormat.h"
#include "app/wire/LanBytes.h"

namespace quarters::lan {

namespace {

party::Cup::Level levelIn(const std::string& file, const party::Offer& offer)
try {
    party::Cup::Level level{offer.game, presetFromJson(parseJson(file), {offer.game})};
    level.preset.name = offer.name;
    if (offer.game->format(level.preset.rules).seats == 0)
        throw Refusal(phrase("Lan", "It has no seat for a player."));
    return level;
} catch (const Refusal& refusal) {
    throw ConnectionError(Bye::Reason::BadMessage,
                          phrase("Lan", "The other computer sent rules that cannot be played. %1")
                              .arg(refusal.problems().front().withKey()));
}

} // namespace

party::Offer OutgoingOffer::make(const GameDefinition& game, const Preset& preset)
{
    std::string file = writeBriefPreset(preset, game);
    refuseIfLarger(file.size(), maxPresetBytes);
    m_file = std::move(file);
    m_state = State::Offered;
    return {++m_number, &game, preset.name, static_cast<std::uint32_t>(m_file.size())};
}

std::optional<party::Part> OutgoingOffer::answer(const party::Fetch& fetch)
{
    if (fetch.offer != m_number || m_state == State::None || m_state == State::Declined)
        return std::nullopt;
    m_state = fetch.from ? State::Accepted : State::Declined;
    if (!fetch.from || *fetch.from >= m_file.size())
        return std::nullopt;
    return party::Part{m_number, m_file.substr(*fetch.from, party::Part::maxBytes)};
}

void IncomingOffers::receive(party::MemberId guest, party::Offer offer)
{
    m_offers[guest] = {std::move(offer)};
}

std::optional<party::Cup::Level> IncomingOffers::receive(party::MemberId guest, const party::Part& part)
{
    const auto found = m_offers.find(guest);
    if (found == m_offers.end() || found->second.stage != Transfer::Stage::Asked)
        throw ConnectionError::outOfTurn();
    Transfer& transfer = found->second;
    const std::size_t missing = transfer.offer.bytes - transfer.file.size();
    if (part.offer != transfer.offer.number || part.bytes.size() != std::min(missing, party::Part::maxBytes))
        throw ConnectionError::outOfTurn();
    transfer.file += part.bytes;
    transfer.stage = Transfer::Stage::Wanted;
    if (part.bytes.size() < missing)
        return std::nullopt;
    const Transfer whole = std::move(m_offers.extract(found).mapped());
    return levelIn(whole.file, whole.offer);
}

std::optional<IncomingOffers::Waiting> IncomingOffers::waiting() const
{
    for (const auto& [guest, transfer] : m_offers) {
        if (transfer.stage == Transfer::Stage::Waiting)
            return Waiting{guest, transfer.offer};
    }
    return std::nullopt;
}

void IncomingOffers::answerWaiting(bool accepts)
{
    if (const std::optional<Waiting> first = waiting())
        m_offers.at(first->guest).stage = accepts ? Transfer::Stage::Wanted : Transfer::Stage::Declined;
}

std::optional<party::Fetch> IncomingOffers::takeFetch(party::MemberId guest)
{
    const auto found = m_offers.find(guest);
    if (found == m_offers.end())
        return std::nullopt;
    Transfer& transfer = found->second;
    if (transfer.stage == Transfer::Stage::Declined)
        return party::Fetch{m_offers.extract(found).mapped().offer.number};
    if (transfer.stage != Transfer::Stage::Wanted)
        return std::nullopt;
    transfer.stage = Transfer::Stage::Asked;
    return party::Fetch{transfer.offer.number, static_cast<std::uint32_t>(transfer.file.size())};
}

} // namespace quarters::lan
