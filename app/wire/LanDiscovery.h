// The two datagrams by which a guest finds hosts: its question, and each host's answer. Their form
// is the same in every version, so that a host of another one can be listed as such.
#pragma once

#include "app/wire/LanBytes.h"

#include <optional>

namespace quarters::lan {

inline constexpr std::string_view discoveryQuestion = "QUARTERS?";
inline constexpr int maxDatagramBytes = 1024;

struct Announcement {
    int version = protocolVersion;
    std::uint64_t id = 0; ///< Tells a host that is heard on two networks from two hosts.
    std::uint16_t port = 0;
    bool isFull = false; ///< Or locked.
    std::string game;
    std::string name;
    std::string presetName;
    // These are known only of a host of this version.
    int people = 0;
    bool isPlaying = false;

    friend bool operator==(const Announcement&, const Announcement&) = default;
};

std::string writeAnnouncement(const Announcement& announcement);

/// Nothing if the datagram is anything else. What a later version adds at the end is ignored.
std::optional<Announcement> readAnnouncement(std::string_view datagram);

} // namespace quarters::lan
