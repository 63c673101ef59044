// The people at this computer, each of whom has joined by pressing a key of a free set or a gamepad's button.
#pragma once

#include "app/store/profiles/Profiles.h"
#include "app/ui/input/LocalInput.h"
#include "gamecore/party/People.h"

namespace quarters {

class JoinedPlayers : public QObject {
    Q_OBJECT
public:
    struct Person {
        int keySet = Seating::noKeys;
        std::optional<int> pad;

        friend bool operator==(const Person&, const Person&) = default;
    };

    JoinedPlayers(const Profiles& profiles, Settings& settings, LocalInput& input);

    LocalInput& input() const { return m_localInput; }
    const Profiles& profiles() const { return m_profiles; }
    const std::vector<Person>& people() const { return m_people; }
    bool has(const Person& person) const;
    /// Does nothing if they are here already, or if eight are.
    void add(const Person& person);
    void remove(const Person& person);

    /// The current profile is at the first keys, and at other controls whoever had them last time.
    Participant participantAt(const Person& person) const;
    /// A profile is the same person at any controls. A guest is known only by the controls.
    party::PersonKey keyOf(const Person& person) const;
    /// The profile of that name, or else a guest, takes those controls.
    void setName(const Person& person, const QString& name);

    /// A keyboard drops keys when many are down, so from three people on this holds until it is chosen.
    bool steersWithTwoKeys() const;
    void setSteersWithTwoKeys(bool twoKeys);

    /// That person in that seat of such a game.
    Seating::Place placeOf(const Person& person, const GameDefinition& game, int seat = 0,
                           RuleValues rules = {}) const;
    /// The set that has this key in that game.
    std::optional<int> setWith(PhysicalKey key, const GameDefinition& game) const;
    /// Such as "W A S D" or "Gamepad 2".
    QString controlsOf(const Person& person, const GameDefinition& game) const;

    /// Gives those people a seat in the plan, as far as they go round, each on the side of their keys. Its
    /// other seats go to that kind of computer player.
    Seating seatIn(MatchPlan& plan, std::span<const Person> people, const std::string& computer) const;

    /// For a game of theirs that was set aside. Nothing if it had other people.
    std::optional<Seating> seatAgainIn(const MatchPlan& plan, std::span<const QString> names) const;

signals:
    /// Somebody has joined or left, or the steering has changed.
    void changed();
    void namesChanged();

private:
    Participant wishAt(const Person& person) const;

    const Profiles& m_profiles;
    Settings& m_settings;
    LocalInput& m_localInput;
    std::vector<Person> m_people;
    std::optional<QString> m_nameAtFirstKeys; ///< Set if it is not the current profile who has them.
    std::optional<bool> m_twoKeys;
};

} // namespace quarters
