#include "app/features/campaign/PackReceiver.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/Sharing.h"
#include "app/formats/FileKind.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

PackReceiver::PackReceiver(Shell& shell) : m_shell(shell)
{
    shell.addOpener([this](const Opened& opened) { return open(opened); });
}

bool PackReceiver::open(const Opened& opened)
{
    const FileKind kind = kindOfFile(opened.text);
    if (kind == FileKind::Pack)
        receivePack(opened);
    else if (kind == FileKind::Results)
        receiveResults(opened);
    return kind == FileKind::Pack || kind == FileKind::Results;
}

void PackReceiver::receivePack(const Opened& opened)
{
    checkWithProgress(
        m_shell, tr("Checking the proofs…"),
        [text = opened.text,
         packStore = m_services.packs.packStore()](const PackChecker::Progress& progress) {
            Pack pack = PackChecker(packStore.games(), progress).proved(readPack(text, packStore.games()));
            const PackStore::Namesake namesake = packStore.namesakeOf(pack);
            return std::pair(std::move(pack), namesake);
        },
        [this](const std::pair<Pack, PackStore::Namesake>& received) {
            const auto take
                = [this, received] { install(received.first, received.second != PackStore::Namesake::None); };
            if (received.second != PackStore::Namesake::Unrelated) {
                take();
                return;
            }
            askToConfirm(m_shell,
                         tr("You have a pack called \"%1\" with quite other levels. Replace it?")
                             .arg(shownPresetName(received.first.name)),
                         tr("Replace"), take);
        },
        [this, path = opened.path](const Problems& problems) { m_shell.tellCannotOpen(path, problems); });
}

void PackReceiver::install(const Pack& pack, bool replaces)
{
    SharedPack installed;
    if (!attemptOrTell(m_shell, [&] { installed = m_services.packs.install(pack); }))
        return;
    m_shell.notify((replaces ? tr("Updated the pack \"%1\". Levels that did not change keep their medals.")
                             : tr("Installed the pack \"%1\". It is under Packs in the lobby."))
                       .arg(installed->title()));
    if (m_shell.showsAGame()) // Which is not ours to end.
        return;
    m_services.selection.select(m_services.progress.firstOpen(installed));
    m_shell.goHome();
}

void PackReceiver::receiveResults(const Opened& opened)
{
    checkWithProgress(
        m_shell, tr("Checking the runs…"),
        [text = opened.text,
         packStore = m_services.packs.packStore()](const PackChecker::Progress& progress) {
            const PackResults results = readResults(text);
            PackChecker(packStore.games(), progress).proved(results);
            packStore.keep(results);
            const std::vector<SharedPack> packs = packStore.all().packs;
            const auto found = std::ranges::find_if(packs, [&](const SharedPack& entry) {
                return isSamePack(entry->pack, {results.pack, results.author});
            });
            return std::pair(results, found != packs.end() ? *found : nullptr);
        },
        [this](const std::pair<PackResults, SharedPack>& received) {
            const auto& [results, pack] = received;
            if (pack) {
                emit resultsArrived(pack);
                m_shell.notify(
                    tr("The results of %1 are in the standings.").arg(shownPresetName(results.player)));
                return;
            }
            m_shell.notify(tr("The results of %1 are kept, but the pack \"%2\" is not installed. Open it to "
                              "see the standings.")
                               .arg(shownPresetName(results.player), shownPresetName(results.pack)));
        },
        [this, path = opened.path](const Problems& problems) { m_shell.tellCannotOpen(path, problems); });
}

} // namespace quarters
