#include "app/store/packs/Delivery.h"

#include "app/formats/FileKind.h"
#include "editor/shared/text/Translated.h"

#include <QFileInfo>

#include <map>

namespace quarters {

namespace {

class DeliveryChecker {
public:
    explicit DeliveryChecker(const PackStore& store) : m_store(store) {}

    /// The name stands in a remark if the file does not even say what it is.
    void check(const std::string& text, Text name, const PackChecker::Progress& progress)
    {
        try {
            PackChecker checker(m_store.games(), progress);
            if (kindOfFile(text) == FileKind::Pack) {
                Pack pack = readPack(text, m_store.games());
                name = phrase("Packs", "The pack \"%1\"").arg(literal(shownPresetName(pack.name)));
                m_delivery.packs.push_back(checker.proved(std::move(pack)));
            } else {
                const PackResults results = readResults(text);
                name = phrase("Packs", "The results of %1").arg(literal(shownPresetName(results.player)));
                keep(results, checker.proved(results));
            }
        } catch (const Refusal& refusal) {
            for (const Problem& problem : refusal.problems())
                remark(phrase("Packs", "Not opened: %1. %2").arg(name).arg(problem.withKey()));
        }
    }

    Delivery finish() && { return std::move(m_delivery); }

private:
    void remark(const Text& text) { m_delivery.remarks.push_back({.message = text}); }

    /// Each pack is read once, however many results name it. Null if it cannot be read.
    SharedPack packAt(const PackListing& listing)
    try {
        const auto [known, isNew] = m_packs.try_emplace(listing.path);
        return isNew ? known->second = m_store.read(listing) : known->second;
    } catch (const Refusal&) {
        return nullptr;
    }

    /// Of several editions or namesakes, the one that most runs fit, with their number.
    std::pair<SharedPack, std::ptrdiff_t> bestFit(const Pack& named, const std::vector<CheckedRun>& runs)
    {
        std::pair<SharedPack, std::ptrdiff_t> best(nullptr, -1);
        for (const PackListing& listing : m_listings) {
            if (const SharedPack entry = mayBeSamePack(listing.heading, named) ? packAt(listing) : nullptr) {
                if (const std::ptrdiff_t fitting = LevelIndex(entry->pack).countFitting(runs);
                    fitting > best.second)
                    best = {entry, fitting};
            }
        }
        return best;
    }

    void keep(const PackResults& results, const std::vector<CheckedRun>& runs)
    {
        const Pack named{.name = results.pack, .author = results.author, .id = results.packId};
        const auto [entry, fitting] = bestFit(named, runs);
        m_store.results().keep(fitting > 0 ? entry->pack : named, results, runs);

        const QString player = shownPresetName(results.player);
        const Text title = literal(shownPresetName(results.pack));
        if (fitting > 0) {
            m_delivery.players << player;
            m_delivery.standings = entry;
        }
        const bool isOnItsWay = std::ranges::any_of(
            m_delivery.packs, [&](const Pack& pack) { return mayBeSamePack(pack, named); });
        if (!entry && !isOnItsWay) {
            remark(phrase("Packs",
                          "The results of %1 are kept, but the pack \"%2\" is not installed. Open it to see "
                          "the standings.")
                       .arg(literal(player))
                       .arg(title));
        } else if (entry && fitting < std::ssize(runs)) {
            remark(phrase("Packs",
                          "Runs of %1 that fit no level of your edition of \"%2\": %3 of %4. They are kept, "
                          "and count in an edition that has their levels.")
                       .arg(literal(player))
                       .arg(title)
                       .arg(std::ssize(runs) - fitting)
                       .arg(std::ssize(runs)));
        }
    }

    const PackStore& m_store;
    Problems m_unlisted; ///< The lobby reports these.
    PackListings m_listings = m_store.all(m_unlisted);
    std::map<QString, SharedPack> m_packs;
    Delivery m_delivery;
};

} // namespace

Delivery Delivery::check(const std::vector<ArrivedFile>& files, const PackStore& store,
                         const PackChecker::Progress& progress)
{
    DeliveryChecker checker(store);
    for (qsizetype index = 0; index < std::ssize(files); ++index) {
        const PackChecker::Progress part = partOf(progress, index, std::ssize(files));
        if (!part(0, 1))
            break;
        const auto& [path, text] = files[index];
        checker.check(text, path.isEmpty() ? phrase("Packs", "A code") : literal(QFileInfo(path).fileName()),
                      part);
    }
    return std::move(checker).finish();
}

} // namespace quarters
