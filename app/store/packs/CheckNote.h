// The note beside a file of results that says what checking it gave. It only saves work: a note that is
// missing, damaged or out of date is made again.
#pragma once

#include "app/store/packs/ResultsStore.h"

namespace quarters {

QString checkNotePath(const QString& resultsPath);
std::optional<CheckedResults> readCheckNote(const QString& resultsPath);
/// A failure is passed over.
void writeCheckNote(const CheckedResults& results);

} // namespace quarters
