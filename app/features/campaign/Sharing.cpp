#include "app/features/campaign/Sharing.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

bool attemptOrTell(Shell& shell, const std::function<void()>& action)
try {
    action();
    return true;
} catch (const Refusal& refusal) {
    shell.notify(messagesOf(refusal.problems()));
    return false;
}

void saveToShare(Shell& shell, const QString& title, const QString& name, std::string_view extension,
                 const std::string& file)
{
    shell.fileDialogs().askToSave(
        title, fileNameFor(name) + QString::fromUtf8(extension), [&shell, file](const QString& path) {
            if (attemptOrTell(shell, [&] { writeFileAtomically(path, file); }))
                shell.notify(translated(phrase("Files", "Saved %1.").arg(shownPath(path))));
        });
}

void exportPack(Shell& shell, const Pack& pack)
{
    saveToShare(shell, translated(phrase("Packs", "Export the pack")), shownPresetName(pack.name),
                packExtension, writePack(pack));
}

void watchEntry(Services& services, QObject& receiver, qint64 entry, const QString& name)
{
    services.scores.ask(
        &receiver, [entry](ScoreStore& store, KeptGames& /*kept*/) { return store.replayFile(entry); },
        [&services, name](const std::string& file) { emit services.matches.fileWatchWanted(file, name); });
}

} // namespace quarters
