#include "gamecore/games/tetris/ProtocolSeat.h"

#include "gamecore/games/tetris/Modes.h"
#include "gamecore/games/tetris/PieceSteering.h"
#include "gamecore/games/tetris/Protocol.h"

#include <algorithm>
#include <ranges>

namespace quarters::tetris {

namespace {

/// The protocol's name for the way in which the pieces after the first queue are dealt.
std::string_view randomizerOf(const Rules& rules)
{
    if (std::ssize(rules.startPieces) > 1 + rules.previews || rules.dealing == Dealing::Nes)
        return "unknown";
    return rules.dealing == Dealing::Bag ? "seven_bag" : "uniform";
}

class ProtocolSeat final : public BotAdapter {
public:
    ProtocolSeat(const Rules& rules, int seat) : m_seat(seat), m_randomizer(randomizerOf(rules)) {}

    void observe(const Game& game) override
    {
        const Tetris* tetris = wellInPlay(game, m_seat);
        if (tetris == nullptr) {
            if (m_stage == Stage::Ready && std::exchange(m_asked, {})) // It would go on thinking otherwise.
                send(messageOf("stop"));
            m_turnWhenAsked = -1;
            return;
        }
        if (m_stage == Stage::Ready && tetris->turnNumber() != m_turnWhenAsked)
            ask(*tetris);
    }

    void receive(const Datum& message) override
    {
        const std::string& type = message["type"].text;
        if (type.empty())
            throw Refusal(phrase("Tetris", "It sent a message without a type."));
        if (type == "error")
            throw Refusal(phrase("Tetris", "It does not play by these rules."));
        if (type == "info" && m_stage == Stage::Starting) {
            send(messageOf("rules").with("randomizer", Datum::of(m_randomizer)));
            m_stage = Stage::Greeted;
        } else if (type == "ready" && m_stage == Stage::Greeted) {
            m_stage = Stage::Ready;
        } else if (type == "suggestion" && m_stage == Stage::Asked && m_asked) {
            m_move = firstValidOf(message["moves"], *m_asked);
            m_steering.aimAt(*m_move);
            m_stage = Stage::Ready;
        }
    }

    Need need() const override
    {
        if (m_stage == Stage::Ready)
            return Need::Nothing;
        return m_stage == Stage::Asked ? Need::Answer : Need::AnswerFirst;
    }

    bool hasStarted() const override { return m_stage == Stage::Ready || m_stage == Stage::Asked; }

    void act(const Game& game, Input& input) override
    {
        const Tetris* tetris = wellInPlay(game, m_seat);
        Buttons buttons(m_seat, input);
        // If the piece has fallen past the way there, it lands where it is, and the program is told afresh.
        if (tetris != nullptr && m_move && tetris->turnNumber() == m_turnWhenAsked
            && !m_steering.work(*tetris, buttons))
            buttons.tap(Key::Drop);
    }

    void giveUp(Input& input) const override { Buttons(m_seat, input).tap(Key::Drop); }

    void finish() override
    {
        if (std::exchange(m_asked, {}))
            send(messageOf("stop"));
        send(messageOf("quit"));
    }

private:
    enum class Stage : std::uint8_t { Starting, Greeted, Ready, Asked };

    static std::vector<Shape> queueOf(const Tetris& tetris)
    {
        std::vector queue{tetris.piece().shape};
        std::ranges::copy(tetris.previews(), std::back_inserter(queue));
        return queue;
    }

    static Target firstValidOf(const Datum& moves, const Tetris& tetris)
    {
        const Well& well = tetris.well();
        for (const Datum& datum : moves.items | std::views::take(mostMovesTried)) {
            const std::optional<Target> move = moveIn(datum, well);
            if (!move
                || (move->piece.shape != tetris.piece().shape && move->piece.shape != tetris.shapeByHold()))
                continue;
            for (const Target& wanted : {*move, Target{move->piece}}) {
                if (!tapsTo(well, {well.entering(move->piece.shape)}, wanted, tetris.rules().kicks).empty())
                    return wanted;
            }
        }
        throw Refusal(phrase("Tetris", "It suggested no move that can be played."));
    }

    void ask(const Tetris& tetris)
    {
        if (!tellWhatFollowed(tetris)) {
            if (m_asked)
                send(messageOf("stop"));
            send(startOf(tetris));
        }
        constexpr int thinkingMs = 100;
        send(messageOf("suggest"), thinkingMs);
        m_asked = tetris;
        m_turnWhenAsked = tetris.turnNumber();
        m_move.reset();
        m_stage = Stage::Asked;
    }

    /// Sends the move that was played and the new pieces. Gives false if more may have happened, such as
    /// garbage or a level's logic.
    bool tellWhatFollowed(const Tetris& tetris)
    {
        if (tetris.sentences().isActive() || !m_move || !m_asked || m_turnWhenAsked < 0
            || tetris.previews().size() != m_asked->previews().size() || tetris.previews().empty())
            return false;
        Well expected = m_asked->well();
        expected.lock(m_move->piece);
        if (expected.lettersFrom(-expected.hiddenRows()) != tetris.well().lettersFrom(-expected.hiddenRows()))
            return false;
        send(messageOf("play").with("move", datumOf(*m_move, expected.height())));
        const std::vector<Shape> queue = queueOf(tetris);
        for (const Shape shape : std::span(queue).last(tetris.held() && !m_asked->held() ? 2 : 1))
            send(messageOf("new_piece").with("piece", datumOf(shape)));
        return true;
    }

    Datum startOf(const Tetris& tetris) const
    {
        const auto listOf = [](const std::vector<Shape>& shapes) {
            Datum letters = Datum::list();
            for (const Shape shape : shapes)
                letters.items.push_back(datumOf(shape));
            return letters;
        };
        Datum randomizer = messageOf(m_randomizer);
        if (m_randomizer == "seven_bag")
            randomizer = std::move(randomizer).with("bag_state", listOf(tetris.restOfTheBag()));
        return messageOf("start")
            .with("board", datumOf(tetris.well()))
            .with("queue", listOf(queueOf(tetris)))
            .with("hold", tetris.held() ? datumOf(*tetris.held()) : Datum())
            .with("combo", Datum::of(tetris.chains().clearsInARow()))
            .with("back_to_back", Datum::flag(tetris.chains().lastWasDifficult()))
            .with("randomizer", std::move(randomizer));
    }

    static constexpr int mostMovesTried = 200;

    int m_seat;
    std::string_view m_randomizer;
    Stage m_stage = Stage::Starting;
    std::optional<Tetris> m_asked; ///< The game when it was last asked.
    std::int64_t m_turnWhenAsked = -1;
    std::optional<Target> m_move;
    PieceSteering m_steering{3, true};
};

} // namespace

std::unique_ptr<BotAdapter> createProtocolSeat(const RuleValues& values, int seat)
{
    constexpr int highestWell = protocolHeight - 8; // Pieces enter and turn above the well.
    const Rules rules = RuleList<Rules>::described().read(values);
    if (rules.width != protocolWidth || rules.height > highestWell || !rules.hold || !rules.kicks)
        throw Refusal(
            phrase("Tetris", "Its protocol needs hold, wall kicks, and a well 10 wide and at most 32 high."));
    return std::make_unique<ProtocolSeat>(rules, seat);
}

} // namespace quarters::tetris
