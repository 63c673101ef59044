// The list of profiles as profiles.json holds it.
#pragma once

#include "app/store/profiles/Profile.h"

#include <array>
#include <string>
#include <vector>

namespace quarters {

inline constexpr int profilesFormatVersion = 1;
inline constexpr std::size_t maxProfilesBytes = std::size_t{1024} * 1024;

/// The colours that a profile can have, in the order in which new profiles get them.
inline constexpr std::array profileColors{Color::Green,  Color::Orange, Color::Cyan, Color::Pink,
                                          Color::Yellow, Color::Purple, Color::Red,  Color::Blue};

/// Gives at least one profile. Throws a Refusal if the text is damaged or has a newer format.
std::vector<Profile> readProfiles(std::string_view text);
std::string writeProfiles(const std::vector<Profile>& profiles);

} // namespace quarters
