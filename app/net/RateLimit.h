// How often something may happen in a second.
#pragma once

#include <QDeadlineTimer>

namespace quarters::lan {

class RateLimit {
public:
    explicit RateLimit(int perSecond) : m_perSecond(perSecond) {}

    /// False once this second's share is used up.
    bool take()
    {
        if (m_second.hasExpired()) {
            m_second.setRemainingTime(std::chrono::seconds(1));
            m_left = m_perSecond;
        }
        return m_left-- > 0;
    }

private:
    int m_perSecond;
    int m_left = 0;
    QDeadlineTimer m_second;
};

} // namespace quarters::lan
