#include "app/store/cups/CupTexts.h"

#include "app/store/scores/Csv.h"
#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

QString namesIn(const party::CupTable::Row& row)
{
    QStringList names;
    for (const std::string& name : row.names)
        names << QString::fromStdString(name);
    return names.join(u", ");
}

QString progressOf(const party::CupTable& table)
{
    const Text name = literal(translatedPresetWords(table.name));
    if (table.isOver)
        return translated(phrase("Cups", "%1: finished").arg(name));
    if (table.isKnockOut)
        return translated(phrase("Cups", "%1: round %2 of a knock-out").arg(name).arg(table.round + 1));
    return translated(
        phrase("Cups", "%1: level %2 of %3").arg(name).arg(table.round + 1).arg(std::ssize(table.levels)));
}

std::string cupCsv(const party::CupTable& table)
{
    QStringList lines{"place,team,names,points"};
    for (const std::string& level : table.levels)
        lines.back() += ',' + csvField(QString::fromStdString(level));
    for (const party::CupTable::Row& row : table.rows) {
        QStringList fields{QString::number(row.place),
                           row.team == party::noTeam ? QString() : QString::number(row.team),
                           csvField(namesIn(row)), QString::number(row.total())};
        for (std::size_t round = 0; round < table.levels.size(); ++round) {
            const std::optional<int> points = row.pointsIn(round);
            fields << (points ? QString::number(*points) : QString());
        }
        lines << fields.join(',');
    }
    return csvFile(lines);
}

} // namespace quarters
