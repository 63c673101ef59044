// Players and things on a shooter's field, as a level's logic sees them. It lasts for one phase of a tick.
// Each game derives its own world from it, to add its players, its shots and its built-in kinds.
#pragma once

#include "gamecore/flyers/Deed.h"
#include "gamecore/flyers/FieldLogic.h"

namespace quarters::flyers {

class ThingWorld : public logic::World {
public:
    /// How many shots the things may have in the air, and how many saucers a level may place. Each of these
    /// is tested against every rock.
    static constexpr int mostHostileShots = 128;
    static constexpr int mostSaucers = 32;

    SeatSet seatsInPlay() const override;
    std::optional<Vector> placeOf(int seat) const override;
    std::int64_t counter(int seat, int builtIn) const override;
    int count(int kind) const override;
    int visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const override;
    bool isOn(int seat, int kind) const override;
    bool isUnder(const logic::Item& thing, int kind) const override;
    bool isFree(int kind, Cell cell) const override;
    void put(int kind, Vector place, char symbol, logic::Arrival arrival) override;
    void take(const logic::Item& thing) override;
    /// Clears the designer's things. A game also clears its own, and puts its players back.
    void clearStage() override;

protected:
    struct Player {
        Box box;
        bool isHere = true; ///< Otherwise the box is where it is about to come.
    };
    /// A flyer of a built-in kind.
    struct Own {
        int index = 0; ///< Its place among those of its kind in the mix.
        Box box;
        std::optional<int> rank; ///< If it marches.
    };
    /// What a new thing takes over from its wave, or from the one that it replaces.
    struct Origin {
        bool isOfWave = false;
        std::optional<int> rank;
    };
    using OwnVisitor = std::function<bool(const Own&)>;

    ThingWorld(FieldLogic& logic, Events& events) : m_logic(logic), m_things(logic.things), m_events(events)
    {
    }

    // Each game says these. Seats are numbered as the interpreter numbers them.
    virtual int seatOf(Owner owner) const = 0;
    /// Those who have a life, or may get one with the next wave because their crew has.
    virtual SeatSet seatsPlayingOn() const = 0;
    virtual std::int64_t scoreOf(int seat) const = 0;
    virtual int livesOf(int seat) const = 0;
    /// Calls the visitor with each flyer of that built-in kind, until it returns false.
    virtual void visitOwn(int kind, const OwnVisitor& visitor) const = 0;
    /// Gives its box, or none if that has added nothing to their number.
    virtual std::optional<Box> putOwn(int kind, Vector center, char symbol, int rank) = 0;
    /// Gives none if it had gone already.
    virtual std::optional<Own> takeOwn(int kind, int index) = 0;
    /// Whether the built-in kinds kill by touch, and so need a warning.
    virtual bool areOwnDeadly() const = 0;
    /// The rank of something that joins the rack in that cell. None in a game that has no rack.
    virtual std::optional<int> rankAt(Cell /*cell*/) const { return std::nullopt; }
    /// A thing fires from there at something that far away. Both are in pixels. False if it could not.
    virtual bool fire(Vector muzzle, Vector way) = 0;

    const Space& space() const { return m_things.space(); }
    FieldLogic& fieldLogic() const { return m_logic; }
    /// The flyers of that built-in kind, without those that are still a warning.
    int countOwn(int kind) const;
    void setPlayer(int seat, std::optional<Player> player);

    // While the flyers interact, a game calls these. They are in ThingTouches.cpp and ThingMotion.cpp.
    /// That player has just moved so far. Gives how far back it must go to stay out of what is solid.
    Vector slide(int seat, Vector moved);
    /// Things move, fire, appear and expire.
    void moveThings();
    /// That player touches what it is on. True if any of that is deadly.
    bool touch(int seat);
    /// Whether a player who is back after a death would be killed before it could get away.
    bool needsShield(int seat) const;
    /// If that player is inside something solid, the middle of the nearest cell that is clear of it.
    std::optional<Vector> wayOut(int seat) const;

    enum class Impact : std::uint8_t { None, Stopped, Hit };
    /// That seat's shot is about to fly that way.
    Impact shoot(int seat, const Box& shot, Vector way);
    /// Whether something solid stops a shot that is meant for a player.
    bool shelters(const Box& shot, Vector way) const;

    // After the tick of the mix, a game calls these.
    /// Places the wave's layer if the wave is new. What marches starts that many cells lower.
    void noteWave(int wave, const WaveLayer& layer, int drop = 0);
    /// That player has come onto that flyer, and both are still there.
    void noteTouch(int seat, int kind, const Own& own);
    /// Runs the sentences, for the first time or after those deeds.
    void startSentences();
    void runSentences(std::span<const Deed> deeds);
    /// Whether the next wave must wait for something other than the game's own foes.
    bool holdsWave(bool hasOtherWaves) const;

private:
    using Kinds = std::bitset<logic::maxKinds + logic::maxBuiltInKinds>;
    /// What is known of a built-in kind. Each part is worked out when it is first asked for.
    struct OwnSurvey {
        std::optional<int> count;
        std::vector<int> cells; ///< How many reach into each.
    };
    struct Vacancy {
        Vector place;
        Origin origin;
    };

    const logic::Program& program() const { return m_logic.interpreter.program(); }
    bool isBuiltIn(int kind) const { return kind < program().builtInKinds(); }
    bool has(int kind, int slot) const;
    bool isTakenByOwn(int slot) const;
    const std::vector<int>& cellsOfOwn(int kind) const;
    /// Enters a flyer in what is known of its kind, or with −1 takes it out.
    void surveyOwn(int kind, const Box& box, int change);
    bool isOnAPlayer(const Box& box) const;
    /// Something has come or gone there, which changes what a player may be on.
    void noteChangeAt(const Box& box);
    void introduce(int kind, Vector place, char symbol, logic::Arrival arrival, Origin origin);
    void introduceOwn(int kind, Vector place, char symbol, int rank);
    Origin originOf(const Thing& thing) const;
    void finishRun();

    struct Contact {
        int index = 0;
        Fixed gap;
    };
    std::optional<Contact> obstacleAhead(const Box& box, Fixed Vector::* axis, Fixed step) const;
    bool push(int index, int seat, Vector way);
    /// That seat has collected or destroyed it.
    void finish(int index, int seat, logic::Fact::Word word);

    void appearIfDue(int index);
    void move(int index, const logic::Kind& kind);
    Vector bounce(Thing& thing, Fixed speed) const;
    Vector followTrack(Thing& thing, int along, Fixed speed) const;
    Vector chase(const Thing& thing, Fixed speed) const;
    /// Whether an edge or something solid keeps it from that step, which is along one axis.
    bool isStopped(const Thing& thing, Vector step) const;
    std::optional<Vector> wayToNearestPlayer(Vector from) const;
    void aimAndFire(Thing& thing, const logic::Kind& kind);

    FieldLogic& m_logic;
    Things& m_things;
    Events& m_events;
    std::array<std::optional<Player>, largestCrew> m_players;
    std::optional<Vacancy> m_vacancy; ///< Of the last thing taken, for the one that it may be changed into.
    int m_effectsLeft = 16;           ///< More sounds and sparks than this in one tick would only be noise.
    bool m_mayFire = true;
    mutable std::array<OwnSurvey, logic::maxBuiltInKinds> m_surveys;
    mutable std::array<std::optional<Kinds>, largestCrew> m_underPlayers;
};

} // namespace quarters::flyers
