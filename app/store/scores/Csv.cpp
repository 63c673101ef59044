#include "app/store/scores/Csv.h"

#include <QDateTime>

#include <algorithm>

namespace quarters {

namespace {

QString csvLine(const GameDefinition& game, const ScoreTable& table, const Entry& entry)
{
    const bool isDuel = table.ranking == Ranking::Duel;
    return QStringList{
        QString::fromStdString(game.id),
        csvField(table.shownName()),
        categoryKey(table.key.category),
        isDuel ? QString() : QString::number(entry.rank),
        csvField(entry.player.shownName(game)),
        QString::number(entry.score),
        QString::number(entry.level),
        QString::number(static_cast<double>(entry.ticks) / ticksPerSecond, 'f', 2),
        entry.outcome == Outcome::Playing ? QString("left") : QString::fromUtf8(outcomeKey(entry.outcome)),
        isDuel ? csvField(entry.opponent.shownName(game)) : QString(),
        csvField(entry.player.computer),
        QDateTime::fromSecsSinceEpoch(entry.playedAt).toString(u"yyyy-MM-dd HH:mm:ss"),
        // With a letter in front, lest a spreadsheet read 12e4… as a number.
        csvField('r' + QString::fromStdString(table.key.fingerprint)),
    }
        .join(',');
}

} // namespace

QString csvField(const QString& text)
{
    constexpr QStringView formulaStarts = u"=+-@\t\r＝＋－＠";
    constexpr QStringView separators = u",;\"\t\r\n";
    QString field = !text.isEmpty() && formulaStarts.contains(text.front()) ? '\'' + text : text;
    if (std::ranges::none_of(field, [&](QChar letter) { return separators.contains(letter); }))
        return field;
    return '"' + field.replace('"', "\"\"") + '"';
}

QStringList csvLines(ScoreStore& store, const GameList& games)
{
    QStringList lines{
        "game,preset,company,rank,name,score,level,seconds,outcome,opponent,computer,date,rules"};
    for (const GameDefinition* game : games) {
        for (const ScoreTable& table : store.tables(game->id)) {
            for (const Entry& entry : store.entries(table.key))
                lines.push_back(csvLine(*game, table, entry));
        }
    }
    return lines;
}

std::string csvFile(const QStringList& lines)
{
    return (QChar(QChar::ByteOrderMark) + lines.join("\r\n") + "\r\n").toStdString();
}

} // namespace quarters
