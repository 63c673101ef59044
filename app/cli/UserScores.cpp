#include "app/cli/UserScores.h"

namespace quarters::cli {

QStringList namesGiven(const Invocation& invocation)
{
    QStringList names;
    for (const std::string& typed : invocation.values("name")) {
        const QString name = QString::fromStdString(typed).trimmed();
        if (name.size() > maxNameLength)
            throw Refusal(
                Text::literal("A name can have at most " + std::to_string(maxNameLength) + " characters."));
        if (tidyName(name).isEmpty())
            throw UsageError(QStringLiteral("--name is empty."));
        names.push_back(name);
    }
    if (names.isEmpty())
        throw UsageError(QStringLiteral("Name the person with --name NAME."));
    return names;
}

} // namespace quarters::cli
