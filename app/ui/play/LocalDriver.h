// Drives a session on this computer, game after game. It stores nothing; whoever keeps scores listens
// to its signals.
#pragma once

#include "app/bots/OutsidePlayers.h"
#include "app/ui/play/Driver.h"
#include "gamecore/match/Session.h"

namespace quarters {

class LocalDriver : public Driver {
    Q_OBJECT

public:
    /// Until a game is this old, one key restarts it without a question.
    static constexpr Ticks quickRestartTicks = Ticks{10} * ticksPerSecond;

    /// A game that is continued keeps the id that it was stored under.
    explicit LocalDriver(Session session, const QString& id = {}, BotCommands commands = {});

    const Session& session() const { return m_session; }
    /// The id under which the present game is stored.
    const QString& id() const { return m_id; }

    /// Seats people who chose their own controls. Call it before the driver is opened.
    void seat(Seating seating) { m_seating = std::move(seating); }
    /// The ghost joins at the present tick, and starts again with each new game.
    void race(Ghost ghost);

    Role role() const override { return Role::Alone; }
    Phase phase() const override { return m_phase; }
    std::optional<MatchPlan> plan() const override { return m_session.plan(); }
    Seating seating() const override { return m_seating ? *m_seating : Seating::of(m_session.plan()); }
    std::vector<Text> seatNames() const override;
    std::vector<KeyHint> hints() const override;
    const Match* picture() override { return &m_session.match(); }
    const Ghost* ghost() const override { return m_ghost ? &*m_ghost : nullptr; }
    int ticksAtRest() const override;
    void completeCard(OverlayCard& card) override;
    void tick(const Input& pressed) override;
    void setPaused(bool paused) override;
    /// Plays the same plan from the start, with a new seed unless the player chose one. A game that was taken
    /// over from a replay restarts at the moment of the take-over.
    void restart();
    void askToRestart() override;
    void leave() override;

signals:
    /// Emitted after each tick except the last.
    void stepped();
    /// The game is over, or was given up for a new one.
    void ended();
    void restarted();
    /// In mid-game, the player left, quit or began something else.
    void setAside();

private:
    bool isUnderWay() const { return m_phase == Phase::Playing || m_phase == Phase::Paused; }

    void startOutsidePlayers();
    void haltFor(const Text& startFailure);

    Session m_session;
    BotCommands m_commands;
    OutsidePlayers m_outside;
    QStringList m_botFailures;
    Text m_startFailure;    ///< Why an outside program did not start, if one did not.
    Input m_waitingPresses; ///< Presses made while the match waits for an outside program.
    std::optional<std::pair<Replay, Match>> m_takeOver;
    std::optional<Seating> m_seating;
    std::optional<Ghost> m_ghost;
    QString m_id;
    Phase m_phase = Phase::Playing;
    bool m_isAskingToRestart = false;
};

/// A seed for a game that nobody chose one for.
std::uint64_t freshSeed();
/// A fresh one, except against computer players on a level with a fixed seed. They are seeded by it too, so
/// that no medal depends on their luck.
std::uint64_t seedFor(const MatchPlan& plan);

} // namespace quarters
