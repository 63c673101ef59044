#include "gamecore/games/blockade/ContestSeat.h"

#include "gamecore/base/Words.h"
#include "gamecore/games/blockade/Blockade.h"

namespace quarters::blockade {

namespace {

class ContestSeat final : public BotAdapter {
public:
    explicit ContestSeat(int seat) : m_seat(seat) {}

    void observe(const Game& game) override
    {
        const Blockade& blockade = GameWrapper<Blockade>::unwrap(game);
        const Round& round = blockade.round();
        const bool isMoving = round.isMoving(m_seat) && round.movingSides() > 1;
        m_movesNextTick = isMoving && blockade.movesNextTick(m_seat);
        const std::pair moment(blockade.status().level, round.moves());
        if (isMoving && !m_isAsked && std::exchange(m_askedAt, moment) != moment) {
            send(Datum::of(boardOf(round)));
            m_isAsked = true;
        }
    }

    void receive(const Datum& message) override
    {
        const std::optional<std::uint64_t> number = parseWholeNumber(trimmed(message.text));
        if (!m_isAsked || !number || *number < 1 || *number > 4)
            throw Refusal(phrase("Blockade", "It said \"%1\", where one number from 1 to 4 answers a board.")
                              .arg(excerpt(message.text)));
        m_answer = static_cast<Key>(*number - 1);
        m_isAsked = false;
        m_hasAnswered = true;
    }

    Need need() const override
    {
        if (!m_isAsked)
            return Need::Nothing;
        return m_movesNextTick || !m_hasAnswered ? Need::AnswerFirst : Need::Answer;
    }

    bool hasStarted() const override { return m_hasAnswered; }

    void act(const Game& /*game*/, Input& input) override
    {
        if (m_movesNextTick)
            Buttons(m_seat, input).tap(m_answer);
    }

private:
    /// The board gets a wall around it, because the contest's maps all have one.
    std::string boardOf(const Round& round) const
    {
        const Arena& arena = round.arena();
        const Cell rival = round.head(round.nearestRival(m_seat));
        // The protocol has no headings. Only the neck keeps a program from turning back, so it is never a
        // gap.
        const bool leavesGaps = round.snakes()[m_seat].habits.gapEvery > 0;
        const Cell behind = round.head(m_seat) - offset(round.steering(m_seat).heading());
        std::string board = std::to_string(arena.width + 2) + ' ' + std::to_string(arena.height + 2);
        for (int y = -1; y <= arena.height; ++y) {
            board += '\n';
            for (int x = -1; x <= arena.width; ++x) {
                const Cell cell{x, y};
                if (cell == round.head(m_seat) || cell == rival)
                    board += cell == rival ? '2' : '1';
                else
                    board += arena.contains(cell) && round.isFree(cell) && !(leavesGaps && cell == behind)
                            && !round.maze().drawing().isFilled(cell)
                        ? ' '
                        : '#';
            }
        }
        return board;
    }

    int m_seat;
    std::pair<int, int> m_askedAt; ///< The round and the move.
    bool m_isAsked = false;
    bool m_hasAnswered = false;
    bool m_movesNextTick = false;
    Key m_answer = Key::Up;
};

} // namespace

std::unique_ptr<BotAdapter> createContestSeat(const RuleValues& rules, int seat)
{
    const Rules level = RuleList<Rules>::described().read(rules);
    if (level.wrap)
        throw Refusal(
            phrase("Blockade", "A bot cannot play this level: its protocol knows no edges that wrap."));
    if (const auto& program = level.program;
        program && (std::ssize(program->kinds) > program->builtInKinds() || !program->sentences.empty()))
        throw Refusal(
            phrase("Blockade", "A bot cannot play this level: its protocol knows no things or logic."));
    return std::make_unique<ContestSeat>(seat);
}

} // namespace quarters::blockade
