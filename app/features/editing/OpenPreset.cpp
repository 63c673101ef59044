#include "app/features/editing/OpenPreset.h"

#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"

#include <utility>

namespace quarters {

Notes notesOf(const PresetEntry& entry)
{
    std::vector<std::string> opponents = entry.preset.opponents;
    while (opponents.size() > 1 && opponents.back() == opponents[opponents.size() - 2])
        opponents.pop_back();
    return {entry.description(), QString::fromStdString(entry.preset.author),
            entry.hint(),        QString::fromStdString(joined(opponents, " ")),
            entry.goal(),        QString::fromStdString(entry.preset.briefing.scenery)};
}

PresetEntry newEntry(const GameDefinition& game, std::string name, const RuleValues& rules)
{
    return {.preset = {.game = game.id, .name = std::move(name), .rules = rules},
            .format = game.format(rules)};
}

OpenPreset::OpenPreset(const GameList& games, Settings& settings)
    : m_settings(settings)
    , m_drafts(games, dataFolder() + QStringLiteral("/drafts"))
{
}

OpenPreset::~OpenPreset()
{
    blockSignals(true);
    if (m_draftTimer->isActive())
        keepDraft();
}

void OpenPreset::open(const GameDefinition& game, const PresetEntry& entry)
{
    auto& level = m_levels[&game];
    if (!level) {
        level = std::make_unique<Level>(game);
        connect(&level->document, &RulesDocument::changed, this, &OpenPreset::scheduleDraft);
        connect(&level->document, &RulesDocument::changed, this, &OpenPreset::documentChanged);
    }
    m_game = &game;
    m_entry = entry;
    m_description = entry.description();
    level->document.open(entry.preset.rules, startingNotes());
    level->cursor.reset();
    emit entryChanged();
}

/// Whatever is made of a built-in preset or a template is the user's. A preset from somebody else keeps its
/// author, or none.
Notes OpenPreset::startingNotes() const
{
    Notes notes = notesOf(m_entry);
    if ((m_entry.builtIn || m_entry.isNew()) && notes.author.isEmpty())
        notes.author = rememberedAuthor();
    return notes;
}

void OpenPreset::followProfile()
{
    if (isOpen() && (m_entry.builtIn || m_entry.isNew()) && !isModified())
        document().open(m_entry.preset.rules, startingNotes());
}

void OpenPreset::storedAs(const PresetEntry& entry)
{
    // The file may hold a tidier form of the edits, such as an author without a trailing space. Compared with
    // that form, they would never count as saved.
    document().setSaved(document().values(), document().notes());
    renamedTo(entry);
}

void OpenPreset::renamedTo(const PresetEntry& entry)
{
    m_entry = entry;
    m_description = entry.description();
    emit entryChanged();
}

void OpenPreset::retranslate()
{
    if (!isOpen() || m_entry.description() == m_description)
        return;
    if (document().notes().description == m_description)
        document().setNote(&Notes::description, m_entry.description());
    document().setSaved(m_entry.preset.rules, startingNotes());
    renamedTo(PresetEntry(m_entry));
}

Preset OpenPreset::edited() const
{
    const Notes& notes = document().notes();
    Preset preset{m_game->id,
                  m_entry.name().toStdString(),
                  notes.description.toStdString(),
                  document().values(),
                  notes.author.toStdString(),
                  {notes.hint.toStdString(), notes.goal.toStdString(), notes.scenery.toStdString()}};
    preset.opponents = notes.opponentsFor(m_game->format(preset.rules).seats);
    return preset;
}

void OpenPreset::scheduleDraft()
{
    if (isModified()) {
        m_draftTimer->start();
    } else {
        m_draftTimer->stop();
        m_drafts.discard();
    }
}

void OpenPreset::keepDraft()
{
    try {
        m_drafts.keep({edited(), m_entry.path, m_entry.builtIn ? std::string() : m_entry.digest});
        m_draftIsFailing = false;
    } catch (const Refusal& refusal) {
        if (!std::exchange(m_draftIsFailing, true))
            emit draftFailed(translated(refusal.problems()));
    }
}

} // namespace quarters
