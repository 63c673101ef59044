#include "app/features/campaign/OpenPack.h"

#include "app/store/files/Files.h"
#include "app/store/text/Names.h"

namespace quarters {

OpenPack::OpenPack(Services& services, Problems& problems)
    : m_services(services)
    , m_drafts(PackDraft::all(services.packs.packStore(), problems))
{
    // Writing waits for the disk, so it waits for a pause in the typing first.
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(400);
    connect(&m_saveTimer, &QTimer::timeout, this, &OpenPack::save);
    if (m_drafts.empty())
        startAnother();
}

OpenPack::~OpenPack()
{
    blockSignals(true);
    saveIfDue();
}

void OpenPack::open(std::size_t draft)
{
    saveIfDue();
    const auto wanted = m_drafts.begin() + static_cast<std::ptrdiff_t>(draft);
    std::rotate(m_drafts.begin(), wanted, wanted + 1);
    emit changed();
    catchUp();
}

void OpenPack::startAnother()
{
    m_drafts.push_back(PackDraft::blank(m_services.packs.packStore(), m_services.profiles.current().name));
    open(m_drafts.size() - 1);
}

void OpenPack::discard()
{
    removeFile(m_drafts.front().path);
    m_saveTimer.stop();
    m_drafts.erase(m_drafts.begin());
    m_drafts.empty() ? startAnother() : open(0);
}

void OpenPack::setNames(const QString& title, const QString& author)
{
    m_drafts.front().pack.name = tidyName(title).toStdString();
    m_drafts.front().pack.author = tidyName(author).toStdString();
    m_saveTimer.start();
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
    preset.hint = entry.hint().toStdString();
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

void OpenPack::noteChange()
{
    m_saveTimer.start();
    emit changed();
    catchUp();
}

void OpenPack::catchUp()
{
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
            m_saveTimer.start();
            emit changed();
        });
}

void OpenPack::saveIfDue()
{
    if (m_saveTimer.isActive())
        save();
}

void OpenPack::save()
try {
    m_saveTimer.stop();
    m_drafts.front().save();
} catch (const Refusal& refusal) {
    emit savingFailed(refusal.problems());
}

} // namespace quarters
