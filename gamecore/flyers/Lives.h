// One player's lives in a shooter: how they are lost, earned by scoring, and given back in a crew.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/logic/Vocabulary.h"

#include <algorithm>
#include <utility>

namespace quarters::flyers {

class Lives {
public:
    explicit Lives(int count = 0, int wave = 0) : m_count(count), m_wave(wave) {}

    /// The one in play counts too.
    int count() const { return m_count; }
    std::int64_t bonusesEarned() const { return m_bonusesEarned; }
    /// The last wave that noteWave() was told of.
    int wave() const { return m_wave; }
    bool isOutForGood() const { return m_isOutForGood; }

    void loseOne() { m_count = std::max(0, m_count - 1); }
    /// For a level's logic. The amount may be negative.
    void add(int amount)
    {
        if (!m_isOutForGood)
            m_count = static_cast<int>(
                std::clamp<std::int64_t>(std::int64_t{m_count} + amount, 0, logic::counterLimit));
    }
    /// The player has left or been overrun, and gets no more lives.
    void loseAll()
    {
        m_count = 0;
        m_isOutForGood = true;
    }

    /// Each multiple of the price that the score reaches earns a life, up to `most` in a game. A price of 0
    /// earns none.
    void earnBonuses(std::int64_t score, int price, std::int64_t most, Events& events)
    {
        const std::int64_t due = price > 0 && !m_isOutForGood ? std::min(score / price, most) : 0;
        if (due <= m_bonusesEarned)
            return;
        m_count += static_cast<int>(due - m_bonusesEarned);
        m_bonusesEarned = due;
        events.play(bonusSound);
    }

    /// In a crew, a player with no lives gets one with each new wave. True if that has just happened.
    bool noteWave(int wave)
    {
        const bool comesBack = std::exchange(m_wave, wave) != wave && m_count == 0 && !m_isOutForGood;
        m_count += comesBack ? 1 : 0;
        return comesBack;
    }

    static constexpr Sound bonusSound{.wave = Waveform::Triangle,
                                      .fromHz = 784,
                                      .ms = 70,
                                      .volume = 55,
                                      .notes = 6,
                                      .semitones = {0, 4, 7, 12, 7, 12}};

private:
    int m_count;
    int m_wave;
    std::int64_t m_bonusesEarned = 0;
    bool m_isOutForGood = false;
};

} // namespace quarters::flyers
