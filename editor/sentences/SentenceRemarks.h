// The problems and warnings that stand at a sentence, or above all of them.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/document/RulesDocument.h"

#include <QLabel>

#include <map>

namespace quarters {

struct SentenceRemarks {
    std::vector<Text> causes;
    bool areProblems = false; ///< A document has warnings only while it has no problems.

    /// One a line.
    QString text() const;
    QColor colorIn(const GameArt& art) const { return art.color(areProblems ? Color::Red : Color::Orange); }
    /// The label is hidden if there are none.
    void showIn(QLabel& label, const GameArt& art) const;

    friend bool operator==(const SentenceRemarks&, const SentenceRemarks&) = default;
};

/// By the place of their sentence. Those about the logic or the counters as a whole have none.
std::map<std::optional<int>, SentenceRemarks> remarksOnSentences(const RulesDocument& document);

} // namespace quarters
