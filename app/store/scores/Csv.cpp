#include "app/store/scores/Csv.h"

#include <QDateTime>

#include <algorithm>
#include <ranges>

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
        entry.outcomeWord(),
        isDuel ? csvField(entry.opponent.shownName(game)) : QString(),
        csvField(entry.player.computer),
        QDateTime::fromSecsSinceEpoch(entry.playedAt).toString(u"yyyy-MM-dd HH:mm:ss"),
        // The letter in front keeps a spreadsheet from reading 12e4… as a number.
        csvField('r' + QString::fromStdString(table.key.fingerprint)),
        entry.isUndated ? "import" : "play",
    }
        .join(',');
}

/// Quotes count only at the start of a cell. So a spreadsheet that splits the lines at something other
/// than commas starts a cell in the middle of a field, wherever that separator is.
QString withoutFormulas(const QString& text)
{
    constexpr QStringView formulaStarts = u"=+-@＝＋－＠";
    constexpr QStringView cellEnds = u",;|:\t\r\n";
    QString safe = text.startsWith('\t') || text.startsWith('\r') ? "'" : "";
    bool startsCell = true;
    bool startsWord = true;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        const bool isDash = QStringView(text).mid(at, 2) == u"- "; // A dash between words starts no formula.
        if (formulaStarts.contains(letter) && (startsCell || (startsWord && !isDash)))
            safe += '\'';
        safe += letter;
        const bool isSkipped = letter.isSpace() || letter == '"';
        startsCell = cellEnds.contains(letter) || (startsCell && isSkipped);
        startsWord = letter.isSpace() || (startsWord && isSkipped);
    }
    return safe;
}

} // namespace

QString csvField(const QString& text)
{
    constexpr QStringView separators = u",;\"\t\r\n";
    QString field = withoutFormulas(text);
    if (std::ranges::none_of(field, [&](QChar letter) { return separators.contains(letter); }))
        return field;
    return '"' + field.replace('"', "\"\"") + '"';
}

QStringList csvLines(ScoreStore& store, const GameList& games)
{
    std::vector<std::pair<const GameDefinition*, ScoreTable>> tables;
    for (const GameDefinition* game : games) {
        for (ScoreTable& table : store.tables(game->id))
            tables.emplace_back(game, std::move(table));
    }
    const auto goesByMoves = [](const ScoreTable& table) { return table.ranking == Ranking::FewestMoves; };
    const bool hasMoves = std::ranges::any_of(tables | std::views::values, goesByMoves);
    std::vector<Entries> entries(tables.size());
    std::ranges::transform(tables | std::views::values, entries.begin(),
                           [&](const ScoreTable& table) { return store.entries(table.key); });
    const bool hasHints = std::ranges::any_of(entries | std::views::join, &Entry::isHinted);
    QStringList lines{
        "game,preset,company,rank,name,score,level,seconds,outcome,opponent,computer,date,rules,dated"};
    if (hasMoves)
        lines.back() += ",moves";
    if (hasHints)
        lines.back() += ",hints";
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const auto& [game, table] = tables[index];
        for (const Entry& entry : entries[index]) {
            lines.push_back(csvLine(*game, table, entry));
            if (hasMoves)
                lines.back() += ',' + (goesByMoves(table) ? QString::number(entry.moves) : QString());
            if (hasHints)
                lines.back() += entry.isHinted ? ",yes" : ",no";
        }
    }
    return lines;
}

std::string csvFile(const QStringList& lines)
{
    return (QChar(QChar::ByteOrderMark) + lines.join("\r\n") + "\r\n").toStdString();
}

} // namespace quarters
