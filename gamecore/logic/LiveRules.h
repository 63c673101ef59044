// A game's rules as a level's logic has changed them, for everyone or for one player. Rules are constant and
// shared between copies of a game, so a change makes new ones.
#pragma once

#include "gamecore/rules/RuleList.h"

#include <memory>
#include <optional>

namespace quarters::logic {

template <typename Rules>
class LiveRules {
public:
    explicit LiveRules(const Rules& rules) : m_common(std::make_shared<const Rules>(rules)) {}

    /// Without the changes that are for one player.
    const Rules& common() const { return *m_common; }
    const Rules& of(int seat) const { return seat < std::ssize(m_own) ? *m_own[seat] : *m_common; }

    /// With no seat, the rule changes for everyone.
    void set(std::optional<int> seat, const Rule& rule, const RuleValue& value)
    {
        const auto change = [&](std::shared_ptr<const Rules>& rules) {
            auto changed = std::make_shared<Rules>(*rules);
            RuleList<Rules>::described().assign(*changed, rule.key, value);
            rules = std::move(changed);
        };
        if (seat) {
            m_own.resize(std::max<std::size_t>(m_own.size(), *seat + 1), m_common);
            change(m_own[*seat]);
        } else {
            change(m_common);
            std::ranges::for_each(m_own, change);
        }
    }

private:
    std::shared_ptr<const Rules> m_common;
    std::vector<std::shared_ptr<const Rules>> m_own; ///< By seat, as far as any seat has needed its own.
};

} // namespace quarters::logic
