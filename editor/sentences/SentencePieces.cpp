#include "editor/sentences/SentencePieces.h"

#include "editor/shared/text/Translated.h"

#include <QStringList>

namespace quarters {

namespace {

/// Translates a text in which each blank is its number between two tabs, which no phrase holds.
std::vector<SentencePiece> cutAtBlanks(const std::function<Text(const logic::Phrasing::Filling&)>& textWith)
{
    std::vector<logic::Phrasing::Blank> blanks;
    const Text marked = textWith([&blanks](const logic::Phrasing::Blank& blank) {
        blanks.push_back(blank);
        return Text::literal('\t' + std::to_string(blanks.size() - 1) + '\t');
    });
    std::vector<SentencePiece> pieces;
    for (const QString& part : translated(marked).split(u'\t')) {
        if (pieces.size() % 2 == 0) {
            pieces.push_back({part});
        } else {
            logic::Phrasing::Blank& blank = blanks.at(part.toInt());
            pieces.push_back({translated(blank.text), std::move(blank)});
        }
    }
    return pieces;
}

} // namespace

std::vector<SentencePiece> piecesOf(const logic::Phrasing& clause)
{
    return cutAtBlanks([&](const logic::Phrasing::Filling& fill) { return clause.text(fill); });
}

std::vector<SentencePiece> piecesOf(const logic::Wording& wording, const Record& sentence)
{
    return cutAtBlanks(
        [&](const logic::Phrasing::Filling& fill) { return wording.sentence(sentence, fill); });
}

} // namespace quarters
