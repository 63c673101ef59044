// The cards of a list, under their headings and through a filter. A card's face is asked for only when it is
// needed, so thousands cost little.
#pragma once

#include "gamecore/match/Medals.h"
#include "gamecore/rules/Preset.h"

#include <QAbstractListModel>

namespace quarters {

struct CardFace {
    QString title;
    QString line; ///< The goal, or what is wrong.
    bool isProblem = false;
    const GameDefinition* game = nullptr; ///< Null for a card with no picture.
    RuleValues rules;
    std::string scenery;
    std::optional<Medal> medal; ///< Empty if there is no medal to be won.
    bool isProvedBySolver = false;

    /// Gives a card with the picture and the goal of those rules, which must be valid.
    static CardFace of(const GameDefinition& game, const Preset& preset, QString title);
    /// Puts the game's name before the line, for a list that mixes games.
    void nameGame();
};

struct CardSection {
    QString heading;
    int cards = 0;

    friend bool operator==(const CardSection&, const CardSection&) = default;
};

class CardModel : public QAbstractListModel {
public:
    /// Cards count from 0 through all the sections, whatever the filter hides.
    using FaceOf = std::function<CardFace(int card)>;

    void setCards(std::vector<CardSection> sections, FaceOf faceOf);
    /// Shows the cards that have all of these words in their title, line or heading. Those that match by
    /// name come first.
    void setFilter(const QString& words);

    int cardAt(int row) const { return m_rows[row].card; }
    /// Gives −1 if the filter hides the card.
    int rowOf(int card) const;
    CardFace faceAt(int row) const { return m_faceOf(cardAt(row)); }
    /// Empty unless the row is the first of its section.
    QString headingAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Where a card has the filter's words, from the best place to the worst.
    enum class Relevance : std::uint8_t { Name, StartOfName, WordsOfName, PartOfName, Elsewhere, None };

    struct Words {
        QString name;
        QString all;
    };

    struct Row {
        int card = 0;
        std::size_t section = 0;
        Relevance relevance = Relevance::Name;
    };

    Relevance relevanceOf(const Row& row);
    void listRows();

    std::vector<CardSection> m_sections;
    FaceOf m_faceOf;
    QStringList m_filter;
    QHash<int, Words> m_words; ///< The searchable text of each card that has been filtered so far.
    std::vector<Row> m_rows;
};

} // namespace quarters
