#include "app/features/editing/DraftOffer.h"

#include "app/features/editing/OpenPreset.h"
#include "app/features/editing/Questions.h"
#include "app/shell/Shell.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

namespace {

PresetEntry sourceOfDraft(const Draft& draft, const GameDefinition& game, const PresetReader& reader)
{
    const PresetEntries builtIn = reader.builtIn(game);
    if (!reader.isInFolderOf(game, draft.sourcePath)) {
        const auto found = std::ranges::find(builtIn, draft.sourcePath, &PresetEntry::path);
        return found != builtIn.end() ? *found : newEntry(game, draft.preset.name, game.rules.defaults());
    }
    PresetEntry source = reader.entryAt(game, draft.sourcePath);
    if (!source.canBeEdited())
        return builtIn.front();
    if (!draft.sourceDigest.empty())
        source.digest = draft.sourceDigest; // Save then notices if the file has changed since.
    return source;
}

} // namespace

bool offerDraft(Shell& shell, OpenPreset& open)
{
    std::optional<Draft> draft;
    try {
        if (!open.isModified())
            draft = open.drafts().adoptLeftover();
    } catch (const Refusal& refusal) {
        shell.notify(
            QCoreApplication::translate("DraftOffer", "A draft of unsaved changes could not be read.") + u'\n'
            + translated(refusal.problems()));
    }
    if (!draft)
        return false;

    const GameDefinition& game = findGame(shell.services().games, draft->preset.game);
    const Questions::Answer answer
        = Questions(&shell).restoreDraft(shownPresetName(draft->preset.name), translated(game.title));
    if (answer != Questions::Answer::Yes) {
        answer == Questions::Answer::No ? open.drafts().discard() : open.drafts().leaveBehind();
        return false;
    }
    open.open(game, sourceOfDraft(*draft, game, shell.services().presets));
    open.document().setAll(draft->preset.rules, notesOf({.preset = draft->preset}));
    return true;
}

} // namespace quarters
