#include "app/options/Invocation.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

Invocation::Invocation(const QStringList& words, const QList<Option>& options, GameList games)
    : m_games(std::move(games))
{
    for (const auto& [name, valueName, help, letter] : options)
        m_parser.addOption(
            {letter != nullptr ? QStringList{letter, name} : QStringList{name}, help, valueName});
    if (!m_parser.parse(words))
        throw UsageError(m_parser.errorText());
}

const GameDefinition& Invocation::game(int index) const
{
    return *readTyped([&] { return &findGame(m_games, argument(index).toStdString()); });
}

std::vector<std::string> Invocation::values(const char* option) const
{
    std::vector<std::string> result;
    for (const QString& text : m_parser.values(option))
        result.push_back(text.toStdString());
    return result;
}

std::optional<std::uint64_t> Invocation::number(const char* option, std::uint64_t least,
                                                std::uint64_t most) const
{
    if (!has(option))
        return std::nullopt;
    const auto parsed = parseWholeNumber(trimmed(value(option).toStdString()));
    if (!parsed || *parsed < least || *parsed > most) {
        throw UsageError(QStringLiteral("--%1 takes a whole number from %2 to %3, not \"%4\".")
                             .arg(option, QString::number(least), QString::number(most), value(option)));
    }
    return parsed;
}

std::string playerKey(const GameList& games, const std::string& typed)
{
    QStringList causes;
    for (const GameDefinition* game : games) {
        try {
            if (typed.starts_with(botPrefix) && game->botProtocol == nullptr)
                throw Refusal(Text::literal("%1 has no protocol for bots.").arg(game->title));
            if (typed == outsideKey || typed == botPrefix)
                throw Refusal(Text::literal("Name the program to run, as in 'exec:./mybot --fast'."));
            return game->player(typed.starts_with(botPrefix) ? outsideKey : typed).key;
        } catch (const Refusal& refusal) {
            causes << refusal.what();
        }
    }
    throw UsageError(causes.join(u'\n'));
}

void seatPlayers(const std::vector<std::string>& typed, MatchPlan& plan)
{
    const int seats = plan.setup.format().seats;
    if (std::ssize(typed) > seats)
        throw UsageError(QStringLiteral("Too many --player options: this match has room for %1.").arg(seats));
    std::ranges::transform(typed, plan.lineup.begin(), [&plan](const std::string& kind) {
        return kind == personKey ? std::string() : playerKey({plan.setup.game}, kind);
    });
}

QString botCommandIn(const std::string& typed)
{
    return typed.starts_with(botPrefix) ? QString::fromStdString(typed.substr(botPrefix.size())) : QString();
}

QString optionsHelp(const QList<Option>& options)
{
    std::vector<QStringList> rows(options.size());
    std::ranges::transform(options, rows.begin(), [](const Option& option) {
        return QStringList{{}, QStringLiteral("--%1 %2").arg(option.name, option.valueName), option.help};
    });
    return "\n\nOptions:\n" + inColumns(rows);
}

QString inColumns(const std::vector<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back();
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        // Names are users' text, and must not start lines or steer the terminal.
        std::ranges::replace_if(
            line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(u' '));
    }
    return lines.join(u'\n');
}

std::vector<std::string> idsOf(const GameList& games)
{
    std::vector<std::string> ids(games.size());
    std::ranges::transform(games, ids.begin(), &GameDefinition::id);
    return ids;
}

} // namespace quarters
