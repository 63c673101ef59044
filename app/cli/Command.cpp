#include "app/cli/Command.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <iostream>

namespace quarters::cli {

const GameDefinition& Invocation::game(int index) const
{
    try {
        return findGame(m_games, argument(index).toStdString());
    } catch (const Refusal& refusal) {
        throw UsageError(QString::fromUtf8(refusal.what()));
    }
}

GameList Invocation::gameOrAll(int index) const
{
    return argument(index).isEmpty() ? m_games : GameList{&game(index)};
}

std::vector<std::string> Invocation::values(const char* option) const
{
    std::vector<std::string> result;
    for (const QString& text : m_parser.values(QString::fromLatin1(option)))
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
                             .arg(QString::fromLatin1(option), QString::number(least), QString::number(most),
                                  value(option)));
    }
    return parsed;
}

void printLine(std::string_view line)
{
    if (!(std::cout << line << '\n' << std::flush))
        throw Refusal(Text::literal("Cannot write to standard output."));
}

void printNote(std::string_view line)
{
    std::cerr << line << '\n';
}

void printColumns(const std::vector<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        // Names are users' text, and must not start lines or steer the terminal.
        std::ranges::replace_if(
            line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(u' '));
        printLine(line.toStdString());
    }
}

} // namespace quarters::cli
