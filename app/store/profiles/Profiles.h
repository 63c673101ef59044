// The people at this computer, and which of them is playing. The list is in the data folder, beside the
// scores that it explains, and every program that runs shares it. Each window has its own current profile.
#pragma once

#include "app/store/profiles/Profile.h"
#include "app/store/settings/Settings.h"

#include <functional>

namespace quarters {

class Profiles : public QObject {
    Q_OBJECT

public:
    /// Starts as the profile that was chosen last. It makes the settings give the current profile's keys and
    /// options.
    Profiles(Settings& settings, const QString& folder);

    /// There is always at least one.
    const std::vector<Profile>& all() const { return m_all; }
    const Profile& current() const { return *withId(m_current); }
    /// Why the file cannot be read. It is then never written, and the last profile goes on alone.
    const Problems& problems() const { return m_problems; }

    /// Null if there is none.
    const Profile* withId(const OwnerId& id) const;
    /// In any letter case; null if there is none.
    const Profile* named(const QString& name) const;
    /// The profile of that name, or else a guest of that name.
    Participant participantNamed(const QString& name) const;
    /// Whose a result becomes when it is given that name. It leaves a profile that has another name.
    Participant corrected(const OwnerId& owner, const QString& name) const;

    /// Makes it the current one, also for the next start.
    void choose(const OwnerId& id);
    /// Makes it the current one for this run only. Throws a Refusal if nobody has that name.
    void startAs(const QString& name);
    /// Follows what other programs have changed.
    void reload();

    // These throw a Refusal if the name is empty or taken, or if the file cannot be changed.
    OwnerId add(const QString& name);
    void rename(const OwnerId& id, const QString& name);
    void setColor(const OwnerId& id, Color color);
    /// Deletes that person's keys and options, and none of their scores. The only profile cannot be removed.
    void remove(const OwnerId& id);

signals:
    void currentChanged();
    /// Anything has changed, the current profile included.
    void changed();
    void renamed(const quarters::Participant& before, const QString& name);

private:
    void change(const std::function<void(std::vector<Profile>&)>& edit);
    QString freeName(const QString& typed, const OwnerId& owner) const;
    void makeCurrent(const OwnerId& id);

    Settings& m_settings;
    QString m_path;
    OwnerId m_current;
    std::vector<Profile> m_all;
    Problems m_problems;
};

/// Nobody can sit in two seats, so a profile that comes again becomes a nameless guest there.
std::vector<Participant> withoutRepeats(std::vector<Participant> people);

} // namespace quarters
