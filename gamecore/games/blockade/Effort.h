// Counts the work of a search, and asks the caller when to stop.
#pragma once

#include <cstdint>
#include <functional>

namespace quarters::blockade {

/// It is given the steps taken so far. A step is about the work of spreading a flood through one word.
using StopTest = std::function<bool(std::int64_t steps)>;

class Effort {
public:
    explicit Effort(const StopTest& shouldStop) : m_shouldStop(shouldStop) {}

    void spend(int steps) { m_isSpent = m_isSpent || m_shouldStop(m_steps += steps); }
    bool isSpent() const { return m_isSpent; }

private:
    const StopTest& m_shouldStop;
    std::int64_t m_steps = 0;
    bool m_isSpent = false;
};

} // namespace quarters::blockade
