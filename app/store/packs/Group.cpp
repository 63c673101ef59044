#include "app/store/packs/Group.h"

#include "app/formats/ReplayFormat.h"

namespace quarters {

namespace {

class GroupTable {
public:
    explicit GroupTable(const Pack& pack) : m_pack(pack) {}

    GroupMember& member(const QString& name)
    {
        return m_members
            .try_emplace(comparableName(name),
                         GroupMember{name, decltype(GroupMember::runs)(m_pack.levels.size())})
            .first->second;
    }

    void add(GroupMember& member, std::size_t index, GroupRun run) const
    {
        const PackLevel& level = m_pack.levels[index];
        run.medal = medalFor(run.win, level.result, level.ranking);
        if (std::optional<GroupRun>& held = member.runs[index];
            !held || isBetter(run.win, held->win, level.ranking))
            held = std::move(run);
    }

    /// Runs of levels that have changed since are left out.
    void addSent(const CheckedResults& results)
    {
        GroupMember& sender = member(results.player);
        sender.sentFiles << results.path;
        for (std::size_t run = 0; run < results.runs.size(); ++run) {
            for (const std::size_t level : m_levels.levelsOf(results.runs[run]))
                add(sender, level, {.win = results.runs[run].win, .file = results.path, .run = run});
        }
    }

    std::vector<GroupMember> ranked() &&
    {
        std::multimap<std::array<int, 4>, GroupMember*, std::greater<>> byMedals;
        for (auto& [name, one] : m_members)
            byMedals.emplace(std::array{one.count(Medal::Bronze), one.count(Medal::Author),
                                        one.count(Medal::Gold), one.count(Medal::Silver)},
                             &one);
        std::vector<GroupMember> members;
        members.reserve(byMedals.size());
        for (const auto& [medals, one] : byMedals)
            members.push_back(std::move(*one));
        return members;
    }

private:
    const Pack& m_pack;
    LevelIndex m_levels{m_pack};
    std::map<QString, GroupMember> m_members;
};

} // namespace

int GroupMember::count(Medal atLeast) const
{
    return static_cast<int>(std::ranges::count_if(
        runs, [atLeast](const std::optional<GroupRun>& run) { return run && run->medal >= atLeast; }));
}

bool Group::isBest(const GroupRun& run, std::size_t level, Ranking ranking) const
{
    return std::ranges::none_of(members, [&](const GroupMember& member) {
        const std::optional<GroupRun>& other = member.runs[level];
        return other && isBetter(other->win, run.win, ranking);
    });
}

Group Group::of(const PackEntry& entry, const Wins& wins, const QString& firstName, const ResultsStore& sent,
                const PackChecker::Progress& progress)
{
    GroupTable table(entry.pack);
    for (std::size_t index = 0; index < entry.pack.levels.size(); ++index) {
        const PackLevel& level = entry.pack.levels[index];
        if (level.result)
            table.add(table.member(level.isProvedBySolver() ? solverName() : entry.author()), index,
                      {.win = *level.result});
        for (const EnteredWin& win : wins.ranked(level)) {
            const QString name = win.name.isEmpty() && win.owner == firstProfile ? firstName : win.name;
            if (!name.isEmpty())
                table.add(table.member(name), index, {.win = win.win, .entry = win.entry});
        }
    }
    Group group;
    for (const CheckedResults& results : sent.resultsFor(entry.pack, group.problems, progress))
        table.addSent(results);
    group.members = std::move(table).ranked();
    return group;
}

PackResults ownResults(const Pack& pack, const Profile& profile, ScoreStore& store)
{
    const Wins wins = Wins::read(store, profile.id);
    PackResults results{pack.name, pack.author, profile.name.toStdString(), {}, pack.id};
    for (const PackLevel& level : pack.levels) {
        const std::vector<EnteredWin> ranked = wins.ranked(level);
        // The first profile also owns the wins that anybody entered before there were profiles.
        const auto own = std::ranges::find_if(ranked, [&](const EnteredWin& win) {
            return win.name.isEmpty() || comparableName(win.name) == comparableName(profile.name);
        });
        if (own == ranked.end())
            continue;
        results.runs.push_back(store.replayFile(own->entry));
        readReplay(results.runs.back(), store.games()); // It refuses a run that is too long to be shared.
    }
    if (results.runs.empty())
        throw Refusal(phrase("Packs",
                             "%1 has not won a level of this pack at this computer yet. The leaderboard can "
                             "rename an entry.")
                          .arg(results.player));
    return results;
}

} // namespace quarters
