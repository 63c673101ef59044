#include "app/store/profiles/Profiles.h"

#include "app/store/files/FileLock.h"
#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/profiles/ProfileFormat.h"
#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"

#include <QUuid>

#include <algorithm>

namespace quarters {

namespace {

Setting<QString> lastProfileSetting()
{
    return {QStringLiteral("player/profile"), firstProfile};
}

Color leastUsedColor(const std::vector<Profile>& profiles)
{
    return std::ranges::min(
        profileColors, {}, [&](Color color) { return std::ranges::count(profiles, color, &Profile::color); });
}

} // namespace

Profiles::Profiles(Settings& settings, const QString& folder)
    : m_settings(settings)
    , m_path(folder + "/profiles.json")
    , m_current(settings.get(lastProfileSetting()))
    , m_all{{.id = m_current}}
{
    reload();
    m_settings.setPersonalPrefix(current().settingsPrefix());
}

const Profile* Profiles::withId(const OwnerId& id) const
{
    const auto found = std::ranges::find(m_all, id, &Profile::id);
    return found != m_all.end() ? &*found : nullptr;
}

const Profile* Profiles::named(const QString& name) const
{
    const auto found = std::ranges::find_if(m_all, [wanted = tidyName(name)](const Profile& profile) {
        return profile.shownName().compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found != m_all.end() ? &*found : nullptr;
}

Participant Profiles::participantNamed(const QString& name) const
{
    const Profile* profile = named(name);
    return profile != nullptr ? Participant{profile->name, profile->id} : Participant{tidyName(name)};
}

Participant Profiles::corrected(const OwnerId& owner, const QString& name) const
{
    Participant person = participantNamed(name);
    if (const Profile* before = withId(owner);
        person.owner == guestOwner && (before == nullptr || before->name.isEmpty()))
        person.owner = owner;
    return person;
}

void Profiles::choose(const OwnerId& id)
{
    if (withId(id) == nullptr)
        return;
    m_settings.set(lastProfileSetting(), id);
    makeCurrent(id);
}

void Profiles::startAs(const QString& name)
{
    refuseIfAny(m_problems);
    if (const Profile* profile = named(name)) {
        makeCurrent(profile->id);
        return;
    }
    QStringList names;
    std::ranges::transform(m_all, std::back_inserter(names), &Profile::shownName);
    throw Refusal(
        phrase("Profiles", "There is no profile \"%1\". There are: %2. F2 in the lobby adds a person.")
            .arg(literal(tidyName(name)))
            .arg(literal(names.join(", "))));
}

void Profiles::makeCurrent(const OwnerId& id)
{
    if (std::exchange(m_current, id) == id)
        return;
    m_settings.setPersonalPrefix(current().settingsPrefix());
    emit currentChanged();
    emit changed();
}

void Profiles::reload()
{
    std::vector<Profile> stored;
    try {
        // There is no file until somebody changes a profile. Until then the settings may have a name.
        stored = hasPlainFile(m_path)
            ? readProfiles(readFile(m_path, maxProfilesBytes))
            : std::vector<Profile>{{.name = tidyName(m_settings.get(setting::nameAtKeys(0)))}};
        m_problems.clear();
    } catch (const Refusal& refusal) {
        m_problems = {problemOfFile(m_path, refusal)};
        return;
    }
    if (stored == m_all)
        return;
    m_all = std::move(stored);
    if (withId(m_current) == nullptr)
        makeCurrent(m_all.front().id);
    else
        emit changed();
}

void Profiles::change(const std::function<void(std::vector<Profile>&)>& edit)
{
    const FileLock lock(m_path);
    reload();
    refuseIfAny(m_problems);
    std::vector<Profile> profiles = m_all;
    edit(profiles);
    writeFileAtomically(m_path, writeProfiles(profiles));
    reload();
}

/// The name as it will be stored, unless it is empty or somebody other than that owner has it.
QString Profiles::freeName(const QString& typed, const OwnerId& owner) const
{
    QString name = tidyName(typed);
    if (name.isEmpty())
        throw Refusal(phrase("Profiles", "A profile needs a name."));
    if (const Profile* namesake = named(name); namesake != nullptr && namesake->id != owner)
        throw Refusal(phrase("Profiles", "There is already a profile called %1.").arg(literal(name)));
    return name;
}

OwnerId Profiles::add(const QString& name)
{
    // An id is never used again, so a newcomer cannot inherit the results of a profile that was removed.
    OwnerId id = QUuid::createUuid().toString(QUuid::Id128);
    change([&](std::vector<Profile>& profiles) {
        profiles.push_back({id, freeName(name, id), leastUsedColor(profiles)});
    });
    return id;
}

void Profiles::rename(const OwnerId& id, const QString& name)
{
    std::optional<Participant> before;
    const QString tidy = tidyName(name);
    change([this, id, &tidy, &before](std::vector<Profile>& profiles) {
        if (const auto found = std::ranges::find(profiles, id, &Profile::id); found != profiles.end())
            before = {std::exchange(found->name, freeName(tidy, id)), id};
    });
    if (!before)
        return;
    for (int index = 0; index < maxSeats && !before->name.isEmpty(); ++index) {
        for (const Setting<QString>& controls : {setting::nameAtKeys(index), setting::nameAtPad(index)}) {
            if (tidyName(m_settings.get(controls)).compare(before->name, Qt::CaseInsensitive) == 0)
                m_settings.set(controls, tidy);
        }
    }
    emit renamed(*before, tidy);
}

void Profiles::setColor(const OwnerId& id, Color color)
{
    change([id, color](std::vector<Profile>& profiles) {
        if (const auto found = std::ranges::find(profiles, id, &Profile::id); found != profiles.end())
            found->color = color;
    });
}

void Profiles::remove(const OwnerId& id)
{
    const Profile removed{.id = id}; // A copy, since the id may be a reference into the list.
    change([&](std::vector<Profile>& profiles) {
        std::erase_if(profiles, [&](const Profile& profile) { return profile.id == removed.id; });
        if (profiles.empty())
            throw Refusal(phrase("Profiles", "The only profile cannot be removed."));
    });
    if (removed.id != firstProfile) // The first one's keys lie among the settings that everybody shares.
        m_settings.reset(removed.settingsPrefix().chopped(1));
}

std::vector<Participant> withoutRepeats(std::vector<Participant> people)
{
    for (auto person = people.begin(); person != people.end(); ++person) {
        if (person->owner != guestOwner
            && std::ranges::count(people.begin(), person, person->owner, &Participant::owner) > 0)
            *person = {};
    }
    return people;
}

} // namespace quarters
