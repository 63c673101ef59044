#include "app/features/campaign/Sharing.h"

#include "app/features/campaign/CardPicker.h"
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

void pickPack(Shell& shell, const QString& title, const QString& accept, const PackListings& packs,
              const std::function<void(const PackListing&)>& picked)
{
    auto* picker = new CardPicker(shell.services().thumbnails, title, accept, &shell);
    picker->setCards({{{}, static_cast<int>(packs.size())}}, [packs](int card) {
        const Pack& pack = packs[card].heading;
        QStringList facts{shownPresetName(pack.author),
                          pack.date != 0 ? shownDate(pack)
                                         : QLocale().toString(packs[card].changed, QLocale::ShortFormat)};
        facts.removeAll(QString());
        return CardFace{.title = pack.name.empty() ? translated(phrase("Packs", "Untitled"))
                                                   : shownPresetName(pack.name),
                        .line = facts.join(u"  ·  ")};
    });
    QObject::connect(picker, &CardPicker::cardPicked, &shell,
                     [packs, picked](int card) { picked(packs[card]); });
    picker->open();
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
