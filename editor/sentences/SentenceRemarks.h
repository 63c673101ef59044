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

    friend bool operator==(const SentenceRemarks&, const SentenceRemarks&) = default;
};

/// Shows remarks in their colour, and is hidden while there are none.
class RemarksLabel final : public QLabel {
public:
    explicit RemarksLabel(const GameArt& art);

    void setRemarks(const SentenceRemarks& remarks);

protected:
    void changeEvent(QEvent* event) override;

private:
    void tint();

    const GameArt& m_art;
    SentenceRemarks m_remarks;
};

/// By the place of their sentence. Those about the logic or the counters as a whole have none.
std::map<std::optional<int>, SentenceRemarks> remarksOnSentences(const RulesDocument& document);

} // namespace quarters
