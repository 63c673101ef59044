#include "app/features/campaign/OpenPack.h"

#include "app/store/files/Paths.h"
#include "app/store/packs/DraftLevels.h"
#include "app/store/text/Names.h"

namespace quarters {

OpenPack::OpenPack(Services& services, Problems& problems)
    : m_services(services)
    , m_draft(newestOrBlank(problems))
{
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &OpenPack::saveNow);
}

OpenPack::~OpenPack()
{
    blockSignals(true);
    saveNow();
}

PackDraft OpenPack::blank() const
{
    return m_drafts.blank(m_services.profiles.current().name);
}

PackDraft OpenPack::newestOrBlank(Problems& problems) const
{
    for (const PackListing& listing : m_drafts.list(problems)) {
        try {
            return m_drafts.read(listing.path);
        } catch (const Refusal& refusal) {
            problems.push_back(problemOfFile(listing.path, refusal));
        }
    }
    return blank();
}

void OpenPack::take(PackDraft draft)
{
    m_draft = std::move(draft);
    m_hasUnsavedChanges = false;
    setSavingFailure({});
    emit changed();
    refresh();
}

void OpenPack::open(const QString& path)
{
    refuseUnlessSaved();
    take(m_drafts.read(path));
}

void OpenPack::startAnother()
{
    refuseUnlessSaved();
    take(blank());
}

void OpenPack::discard()
{
    saveNow(); // The deleted copy should be the last one, but a full disk must not prevent deleting.
    m_drafts.remove(m_draft.path);
    Problems toldAlready;
    take(newestOrBlank(toldAlready));
}

void OpenPack::setNames(const QString& title, const QString& author)
{
    m_draft.pack.name = tidyName(title).toStdString();
    m_draft.pack.author = tidyName(author).toStdString();
    saveSoon();
}

void OpenPack::add(const GameDefinition& game, const PresetEntry& entry)
{
    refuseIfAny(entry.problems);
    refuseIfTooManyLevels(levels().size() + 1);
    if (game.rules.goalOf(entry.preset.rules).isEmpty())
        throw Refusal(
            phrase("Packs", "\"%1\" cannot be won. Give it a goal first.").arg(entry.title().toStdString()));
    Preset preset = entry.preset;
    preset.name = entry.name().toStdString();
    preset.description = entry.description().toStdString();
    preset.briefing.hint = entry.hint().toStdString();
    preset.briefing.goal = entry.goal().toStdString();
    levels().emplace_back(game, std::move(preset)).source = entry.path.toStdString();
    noteChange();
}

void OpenPack::remove(std::size_t level)
{
    levels().erase(levels().begin() + static_cast<std::ptrdiff_t>(level));
    noteChange();
}

void OpenPack::swap(std::size_t level, std::size_t other)
{
    std::swap(levels()[level], levels()[other]);
    noteChange();
}

void OpenPack::proveBySolver(const PackLevel& proved)
{
    for (PackLevel& level : levels()) {
        if (!level.key.admits(proved.key) || (level.result && !level.isProvedBySolver()))
            continue;
        level.proof = proved.proof;
        level.result = proved.result;
        level.key = proved.key;
        level.preset.opponents = proved.key.opponents;
    }
    noteChange();
}

void OpenPack::noteChange()
{
    saveSoon();
    emit changed();
    refresh();
}

void OpenPack::refresh()
{
    if (!m_hasUnsavedChanges && PackDrafts::hasChangedElsewhere(m_draft)) {
        try {
            m_draft = m_drafts.read(m_draft.path);
            emit changed();
        } catch (const Refusal&) {
            saveSoon(); // The file is broken now. Saving leaves it alone, and asks.
        }
    }
    m_services.scores.ask(
        this,
        [known = levels(), presets = m_services.presets,
         profile = m_services.profiles.current().id](ScoreStore& store, KeptGames& /*kept*/) {
            return broughtUpToDate(known, presets, store, profile);
        },
        [this, request = ++m_request](const std::vector<PackLevel>& now) {
            if (request != m_request || now == levels())
                return;
            levels() = now;
            saveSoon();
            emit changed();
        });
}

/// Writing waits for the disk, so it first waits for a pause in the typing.
void OpenPack::saveSoon()
{
    m_hasUnsavedChanges = true;
    m_saveTimer.start(std::chrono::milliseconds(400));
}

bool OpenPack::saveNow()
try {
    if (!m_hasUnsavedChanges)
        return true;
    const QString pathBefore = m_draft.path;
    m_drafts.save(m_draft);
    m_hasUnsavedChanges = false;
    setSavingFailure({});
    if (m_draft.path != pathBefore)
        emit changedElsewhere(pathBefore);
    return true;
} catch (const Refusal& refusal) {
    m_saveTimer.start(std::chrono::seconds(3));
    setSavingFailure(refusal.problems());
    return false;
}

void OpenPack::refuseUnlessSaved()
{
    if (!saveNow())
        throw Refusal(m_savingFailure);
}

void OpenPack::setSavingFailure(const Problems& problems)
{
    if (std::exchange(m_savingFailure, problems) != problems)
        emit savingFailureChanged();
}

} // namespace quarters
