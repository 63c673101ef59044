#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/store/packs/Daily.h"

namespace quarters::cli {

namespace {

void runDaily(const Invocation& invocation)
{
    const QString typed = invocation.value("date").trimmed();
    const QDate date = invocation.has("date") ? QDate::fromString(typed, u"yyyy-M-d") : QDate::currentDate();
    if (date.year() < 1)
        throw UsageError(QStringLiteral("--date takes a day as YYYY-MM-DD, not \"%1\".").arg(typed));
    printPreset(dailyLevel(date, invocation.games()).preset, invocation.games());
}

} // namespace

Command dailyCommand()
{
    return {"daily",
            {},
            "Print the daily level as a preset.",
            {{"date", "YYYY-MM-DD", "That day's, instead of today's."}},
            runDaily};
}

} // namespace quarters::cli
