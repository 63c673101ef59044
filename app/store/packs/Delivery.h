// Checks the packs and results that arrive together, such as all the codes of one message.
#pragma once

#include "app/store/packs/PackStore.h"

namespace quarters {

struct ArrivedFile {
    QString path; ///< Empty for a code.
    std::string text;
};

struct Delivery {
    std::vector<Pack> packs; ///< They are proved, and not installed yet.
    QStringList players;     ///< Those whose results are now in the standings.
    SharedPack standings;    ///< The pack that the last of those results are for.
    Problems remarks;        ///< Names everything that was refused or does not count.

    /// Results are kept as soon as they have been checked. It waits for the disk, and stops when the progress
    /// cancels it.
    static Delivery check(const std::vector<ArrivedFile>& files, const PackStore& store,
                          const PackChecker::Progress& progress = {});
};

} // namespace quarters
