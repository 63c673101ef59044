#include "app/services/Progress.h"

namespace quarters {

Progress::Progress(ScoreService& scores, const Profiles& profiles) : m_scores(scores), m_profiles(profiles)
{
    connect(&scores, &ScoreService::changed, this, &Progress::refresh);
    connect(&profiles, &Profiles::currentChanged, this, [this] {
        m_wins = {};
        m_isKnown = false;
        refresh();
    });
    m_dateCheck.callOnTimeout(this, &Progress::watchDate);
}

void Progress::refresh()
{
    const OwnerId profile = m_profiles.current().id;
    const auto take = [this, profile](const Wins& wins) {
        if (profile != m_profiles.current().id)
            return;
        m_wins = wins;
        m_isKnown = true;
        emit changed();
    };
    // Levels can be played even if the scores cannot be read.
    m_scores.ask(
        this, [profile](ScoreStore& store, KeptGames& /*kept*/) { return Wins::read(store, profile); }, take,
        [this, take](const Problems& /*problems*/) { take(m_wins); });
}

/// A timer for midnight alone would miss it when the computer sleeps or its clock is set.
void Progress::watchDate()
{
    constexpr int longestWaitMs = 1000;
    const QDateTime now = QDateTime::currentDateTime();
    const int untilMidnightMs = now.time().msecsTo(QTime(23, 59, 59, 999)) + 1;
    m_dateCheck.start(std::min(longestWaitMs, untilMidnightMs));
    if (std::exchange(m_today, now.date()) != now.date())
        emit changed();
}

int Progress::levelsWon(const Pack& pack) const
{
    return static_cast<int>(std::ranges::count_if(
        pack.levels, [this](const PackLevel& level) { return m_wins.best(level).has_value(); }));
}

LevelRef Progress::firstOpen(const SharedPack& pack) const
{
    const LevelRef first{pack};
    return !m_wins.best(*first) || levelsWon(pack->pack) == std::ssize(pack->pack.levels)
        ? first
        : after(first).value_or(first);
}

std::optional<LevelRef> Progress::after(const LevelRef& level) const
{
    if (level.owner->kind == PackEntry::Kind::Daily) // The next one comes tomorrow.
        return std::nullopt;
    const std::size_t count = level.owner->pack.levels.size();
    for (std::size_t ahead = 1; ahead < count; ++ahead) {
        if (LevelRef next{level.owner, (level.index + ahead) % count}; !m_wins.best(*next))
            return next;
    }
    return level.index + 1 < count ? std::optional(LevelRef{level.owner, level.index + 1}) : std::nullopt;
}

} // namespace quarters
