#include "app/ui/cards/CardModel.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"

#include <QRegularExpression>

namespace quarters {

CardFace CardFace::of(const GameDefinition& game, const Preset& preset, QString title)
{
    return {.title = std::move(title),
            .line = shownGoal(game.rules.goalOf(preset.rules), preset.briefing.goal),
            .game = &game,
            .rules = preset.rules,
            .scenery = preset.briefing.scenery};
}

void CardFace::nameGame()
{
    line = translated(phrase("Scores", "%1: %2").arg(game->title).arg(literal(line)));
}

void CardModel::setCards(std::vector<CardSection> sections, FaceOf faceOf)
{
    m_sections = std::move(sections);
    m_faceOf = std::move(faceOf);
    m_words.clear();
    listRows();
}

void CardModel::setFilter(const QString& words)
{
    m_filter = searchable(words).simplified().split(u' ', Qt::SkipEmptyParts);
    listRows();
}

CardModel::Relevance CardModel::relevanceOf(const Row& row)
{
    if (m_filter.isEmpty())
        return Relevance::Name;
    if (!m_words.contains(row.card)) {
        const CardFace face = m_faceOf(row.card);
        // A level's title starts with its number in the pack, which is no part of its name.
        static const QRegularExpression number(QStringLiteral(R"(^\d+\. )"));
        m_words[row.card]
            = {searchable(face.title).remove(number).simplified(),
               searchable(face.title + u' ' + face.line + u' ' + m_sections[row.section].heading)};
    }
    const auto& [name, all] = m_words[row.card];
    const auto hasEveryWord = [this](const QString& text, const QString& prefix) {
        return std::ranges::all_of(m_filter,
                                   [&](const QString& word) { return text.contains(prefix + word); });
    };
    const QString typed = m_filter.join(u' ');
    if (name.startsWith(typed))
        return name == typed ? Relevance::Name : Relevance::StartOfName;
    if (hasEveryWord(u' ' + name, QStringLiteral(" ")))
        return Relevance::WordsOfName;
    if (hasEveryWord(name, {}))
        return Relevance::PartOfName;
    return hasEveryWord(all, {}) ? Relevance::Elsewhere : Relevance::None;
}

void CardModel::listRows()
{
    beginResetModel();
    m_rows.clear();
    for (Row row; row.section < m_sections.size(); ++row.section) {
        for (const int end = row.card + m_sections[row.section].cards; row.card < end; ++row.card) {
            row.relevance = relevanceOf(row);
            if (row.relevance != Relevance::None)
                m_rows.push_back(row);
        }
    }
    std::ranges::stable_sort(m_rows, {}, &Row::relevance);
    endResetModel();
}

int CardModel::rowOf(int card) const
{
    const auto found = std::ranges::find(m_rows, card, &Row::card);
    return found != m_rows.end() ? static_cast<int>(found - m_rows.begin()) : -1;
}

QString CardModel::headingAt(int row) const
{
    const std::size_t section = m_rows[row].section;
    return row == 0 || m_rows[row - 1].section != section ? m_sections[section].heading : QString();
}

int CardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)
        return {};
    const CardFace face = faceAt(index.row());
    if (role == Qt::DisplayRole)
        return face.title;
    return face.medal ? face.line + u'\n' + translated(nameOf(*face.medal, face.isProvedBySolver))
                      : face.line;
}

} // namespace quarters
