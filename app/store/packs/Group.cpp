#include "app/store/packs/Group.h"

#include "app/store/files/Paths.h"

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

    void add(const QString& name, std::size_t index, GroupRun run)
    {
        const PackLevel& level = m_pack.levels[index];
        run.medal = medalFor(run.win, level.result, level.ranking);
        if (std::optional<GroupRun>& held = member(name).runs[index];
            !held || isBetter(run.win, held->win, level.ranking))
            held = std::move(run);
    }

    /// Runs of levels that have changed since are left out.
    void addSent(const QString& name, const std::vector<PackLevel>& runs)
    {
        member(name).hasSentResults = true;
        for (std::size_t index = 0; index < m_pack.levels.size(); ++index) {
            for (const PackLevel& run : runs) {
                if (run.result && m_pack.levels[index].key.admits(run.key))
                    add(name, index, {.win = *run.result, .replay = run.proof});
            }
        }
    }

    std::vector<GroupMember> ranked() &&
    {
        std::vector<GroupMember> members;
        members.reserve(m_members.size());
        for (auto& [name, one] : m_members)
            members.push_back(std::move(one));
        std::ranges::stable_sort(members, std::greater(), [](const GroupMember& one) {
            return std::array{one.count(Medal::Bronze), one.count(Medal::Author), one.count(Medal::Gold),
                              one.count(Medal::Silver)};
        });
        return members;
    }

private:
    const Pack& m_pack;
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

Group Group::of(const PackEntry& entry, const Wins& wins, const QString& firstName,
                const PackStore& packStore, const PackChecker::Progress& progress)
{
    GroupTable table(entry.pack);
    for (std::size_t index = 0; index < entry.pack.levels.size(); ++index) {
        const PackLevel& level = entry.pack.levels[index];
        if (level.result)
            table.add(entry.author(), index, {.win = *level.result, .replay = level.proof});
        for (const EnteredWin& win : wins.ranked(level)) {
            if (!win.name.isEmpty() || win.owner == firstProfile)
                table.add(win.name.isEmpty() ? firstName : win.name, index,
                          {.win = win.win, .entry = win.entry});
        }
    }
    Group group;
    for (const auto& [results, path] : packStore.resultsFor(entry.pack, group.problems)) {
        try {
            table.addSent(shownPresetName(results.player),
                          PackChecker(packStore.games(), progress).proved(results));
        } catch (const Refusal& refusal) {
            group.problems.push_back(problemOfFile(path, refusal));
        }
    }
    group.members = std::move(table).ranked();
    return group;
}

PackResults ownResults(const Pack& pack, const Profile& profile, ScoreStore& store)
{
    const Wins wins = Wins::read(store, profile.id);
    PackResults results{pack.name, pack.author, profile.name.toStdString()};
    for (const PackLevel& level : pack.levels) {
        const std::vector<EnteredWin> ranked = wins.ranked(level);
        const auto own = std::ranges::find_if(ranked, [&](const EnteredWin& win) {
            return win.name.isEmpty() || comparableName(win.name) == comparableName(profile.name);
        });
        if (own != ranked.end())
            results.runs.push_back(store.replayFile(own->entry));
    }
    if (results.runs.empty())
        throw Refusal(phrase("Packs",
                             "%1 has not won a level of this pack at this computer yet. The leaderboard can "
                             "rename an entry.")
                          .arg(results.player));
    return results;
}

} // namespace quarters
