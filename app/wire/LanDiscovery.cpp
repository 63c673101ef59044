#include "app/wire/LanDiscovery.h"

namespace quarters::lan {

namespace {

constexpr std::string_view announcementMagic = "QUARTERS!";

} // namespace

std::string writeAnnouncement(const Announcement& announcement)
{
    ByteWriter out;
    out.number(announcement.version, 2).number(announcement.id, 8);
    out.number(announcement.port, 2).flag(announcement.isFull);
    out.shortText(announcement.game).shortText(announcement.name).shortText(announcement.presetName);
    out.number(announcement.people, 1).flag(announcement.isPlaying);
    return std::string(announcementMagic) + out.bytes();
}

std::optional<Announcement> readAnnouncement(std::string_view datagram)
{
    if (!datagram.starts_with(announcementMagic))
        return std::nullopt;
    try {
        ByteReader in(datagram.substr(announcementMagic.size()));
        Announcement heard{.version = static_cast<int>(in.number(2)),
                           .id = in.number(8),
                           .port = static_cast<std::uint16_t>(in.number(2)),
                           .isFull = in.flag(),
                           .game = std::string(in.shortText()),
                           .name = std::string(in.shortText()),
                           .presetName = std::string(in.shortText())};
        if (heard.version == protocolVersion) {
            heard.people = static_cast<int>(in.number(1));
            heard.isPlaying = in.flag();
        }
        return heard;
    } catch (const ConnectionError&) {
        return std::nullopt;
    }
}

} // namespace quarters::lan
