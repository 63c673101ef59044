#include "gamecore/games/tetris/ProtocolExpert.h"

#include "gamecore/games/tetris/Protocol.h"
#include "gamecore/games/tetris/SearchTerms.h"
#include "gamecore/games/tetris/search/Moves.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

class ProtocolExpert final : public MessageBot {
public:
    std::optional<Datum> greeting() const override
    {
        return messageOf("info")
            .with("name", Datum::of("Quarters"))
            .with("version", Datum::of("1"))
            .with("author", Datum::of("The Quarters project"))
            .with("features", Datum::list());
    }

    std::optional<Datum> receive(const Datum& message, const Time& time) override
    {
        const std::string& type = message["type"].text;
        m_hasQuit = type == "quit";
        if (type == "rules")
            return messageOf("ready");
        if (type == "start")
            start(message);
        else if (type == "stop")
            m_well.reset();
        else if (type == "play" && m_well)
            play(message["move"], *m_well);
        else if (type == "new_piece" && m_well)
            addPiece(message["piece"]);
        if (!m_well)
            return std::nullopt;
        // It thinks once for each move, as soon as the queue is as long as it was at the last question. So it
        // has its answer when it is asked, whether the queue comes with "start" or piece by piece.
        if (type == "suggest")
            m_usualQueue = m_position.queue.size();
        if (!m_suggestion && m_position.queue.size() >= m_usualQueue)
            m_suggestion = think(*m_well, time);
        return type == "suggest" ? m_suggestion : std::nullopt;
    }

    bool hasQuit() const override { return m_hasQuit; }

private:
    static int indexOf(const Datum& letter)
    {
        if (const std::optional<Shape> shape = shapeIn(letter))
            return static_cast<int>(*shape);
        throw Refusal(Text::literal("A piece must be one of the letters %1.").arg(shapeLetters));
    }

    void start(const Datum& message)
    {
        m_well = wellIn(message["board"]);
        m_position
            = {.held = message["hold"].kind == Datum::Kind::Null ? search::noShape : indexOf(message["hold"]),
               .combo = static_cast<int>(std::clamp<std::int64_t>(message["combo"].number, 0, 100)),
               .backToBack = message["back_to_back"].number != 0};
        m_suggestion.reset();
        for (const Datum& letter : message["queue"].items)
            addPiece(letter);
    }

    void addPiece(const Datum& letter)
    {
        if (m_position.queue.empty()) // There was no move to suggest.
            m_suggestion.reset();
        m_position.queue.push_back(indexOf(letter));
    }

    void play(const Datum& datum, Well& well)
    {
        std::vector<int>& queue = m_position.queue;
        const std::optional<Target> move = moveIn(datum, well);
        const int shape = move ? static_cast<int>(move->piece.shape) : search::noShape;
        if (!queue.empty() && shape != queue.front()) {
            std::swap(queue.front(), m_position.held);
            std::erase(queue, search::noShape);
        }
        if (!move || queue.empty() || shape != queue.front())
            throw Refusal(Text::literal("The move that was played is not possible here."));
        queue.erase(queue.begin());
        const Clear clear{static_cast<int>(well.lock(move->piece).size()), move->spin};
        m_position.combo = clear.lines > 0 ? m_position.combo + 1 : 0;
        m_position.backToBack = clear.lines > 0 ? clear.isDifficult() : m_position.backToBack;
        m_suggestion.reset();
    }

    Datum think(const Well& well, const Time& time)
    {
        constexpr int breadthPerMs = 70; // Somewhat more than there is time for.
        constexpr int mostBreadth = 200'000;
        m_position.field = fieldOf(well);
        const std::int64_t before = m_beam.positions();
        std::vector<search::Move> moves;
        if (!m_position.queue.empty()) {
            m_beam.begin(m_position, std::min(breadthPerMs * time.allowedMs, mostBreadth));
            const std::int64_t allowed = std::int64_t{1000} * time.allowedMs;
            while (!m_beam.isDone())
                m_beam.step(static_cast<int>(std::min(time.spentMicroseconds(), allowed)
                                             * search::Beam::fullEffort / allowed));
            if (const std::optional<search::Move> best = m_beam.best())
                moves = {*best};
            else // Every move loses, so any will do.
                search::findMoves(m_beam.geometry(), m_position.field, m_position.queue.front(), moves);
        }
        Datum suggested = Datum::list();
        for (const search::Move move : moves)
            suggested.items.push_back(datumOf(targetOf(move, protocolHeight), protocolHeight));
        const std::int64_t nodes = m_beam.positions() - before;
        return messageOf("suggestion")
            .with("moves", std::move(suggested))
            .with("move_info",
                  Datum()
                      .with("nodes", Datum::of(nodes))
                      .with("nps", Datum::of(nodes * 1'000'000 / (1 + time.spentMicroseconds()))));
    }

    search::Beam m_beam{geometryOf({}), stakesOf({})};
    std::optional<Well> m_well; ///< Between start and stop.
    search::Position m_position;
    std::size_t m_usualQueue = 6; ///< Most games show the piece in play and five more.
    std::optional<Datum> m_suggestion;
    bool m_hasQuit = false;
};

} // namespace

std::unique_ptr<MessageBot> createProtocolExpert()
{
    return std::make_unique<ProtocolExpert>();
}

} // namespace quarters::tetris
