// The rules choose which of three games is played: plain Tetris, practice or versus.
#pragma once

#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

std::unique_ptr<Game> createMode(const Setup& setup);

/// That seat's well in any of them. Null unless it has a piece in play.
const Tetris* wellInPlay(const Game& game, int seat);

/// Seats a player of one well in any of them, afresh for each round.
template <typename Player>
class WellBot final : public Bot {
public:
    WellBot(int seat, std::function<Player()> create) : m_seat(seat), m_create(std::move(create)) {}

    std::unique_ptr<Bot> clone() const override { return std::make_unique<WellBot>(*this); }

    void act(const Game& game, Input& input) override
    {
        const Tetris* well = wellInPlay(game, m_seat);
        if (well == nullptr) {
            m_player.reset();
            return;
        }
        if (!m_player)
            m_player.emplace(m_create());
        Buttons buttons(m_seat, input);
        m_player->act(*well, buttons);
    }

private:
    int m_seat;
    std::function<Player()> m_create;
    std::optional<Player> m_player;
};

template <typename Player>
PlayerKind defineWellPlayer(std::string key, Text label, auto... extra)
{
    return {std::move(key), std::move(label),
            [extra...](int seat, std::uint64_t seed) -> std::unique_ptr<Bot> {
                return std::make_unique<WellBot<Player>>(
                    seat, [seat, seed, extra...]() mutable { return Player(seat, seed++, extra...); });
            }};
}

} // namespace quarters::tetris
