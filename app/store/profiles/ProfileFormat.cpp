#include "app/store/profiles/ProfileFormat.h"

#include "app/formats/Json.h"
#include "app/store/text/Names.h"
#include "gamecore/base/Words.h"

#include <QRegularExpression>

#include <algorithm>

namespace quarters {

namespace {

/// In the order of profileColors.
constexpr std::array<std::string_view, profileColors.size()> profileColorKeys{
    "green", "orange", "cyan", "pink", "yellow", "purple", "red", "blue"};

Profile profileFromJson(const Json& object, Problems& problems)
{
    Profile profile{QString::fromStdString(optionalText(object, "id", problems)),
                    tidyName(QString::fromStdString(optionalText(object, "name", problems)))};
    if (const auto key = std::ranges::find(profileColorKeys, folded(optionalText(object, "color", problems)));
        key != profileColorKeys.end())
        profile.color = profileColors[key - profileColorKeys.begin()];
    return profile;
}

} // namespace

std::vector<Profile> readProfiles(std::string_view text)
{
    const Json document = parseJson(text);
    checkFormatVersion(document, profilesFormatVersion);
    const Json* list = findMember(document, "profiles");
    if (list == nullptr || !list->is_array() || list->empty())
        throw Refusal(phrase("Profiles", "It lists no profiles."));

    static const QRegularExpression validId(QRegularExpression::anchoredPattern("[a-z0-9]+"));
    std::vector<Profile> profiles;
    Problems problems;
    for (const Json& item : *list) {
        Profile profile = profileFromJson(item, problems);
        if (!validId.match(profile.id).hasMatch() || profile.id == remoteOwner
            || std::ranges::count(profiles, profile.id, &Profile::id) > 0)
            throw Refusal(phrase("Profiles", "Each profile needs an id of its own."));
        profiles.push_back(std::move(profile));
    }
    refuseIfAny(std::move(problems));
    return profiles;
}

std::string writeProfiles(const std::vector<Profile>& profiles)
{
    Json list = Json::array();
    for (const Profile& profile : profiles) {
        const auto color = std::ranges::find(profileColors, profile.color) - profileColors.begin();
        list.push_back({{"id", profile.id.toStdString()},
                        {"name", profile.name.toStdString()},
                        {"color", profileColorKeys.at(color)}});
    }
    return prettyJson({{"format", profilesFormatVersion}, {"profiles", list}});
}

} // namespace quarters
