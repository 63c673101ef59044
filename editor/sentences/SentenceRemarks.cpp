#include "editor/sentences/SentenceRemarks.h"

#include "editor/shared/text/Translated.h"

#include <QStringList>

namespace quarters {

QString SentenceRemarks::text() const
{
    QStringList lines;
    for (const Text& cause : causes)
        lines << translated(cause);
    lines.removeDuplicates();
    return lines.join(u'\n');
}

void SentenceRemarks::showIn(QLabel& label, const GameArt& art) const
{
    QPalette tinted;
    tinted.setColor(label.foregroundRole(), colorIn(art));
    label.setPalette(tinted);
    label.setText(text());
    label.setVisible(!causes.empty());
}

std::map<std::optional<int>, SentenceRemarks> remarksOnSentences(const RulesDocument& document)
{
    const bool areProblems = !document.problems().empty();
    std::map<std::optional<int>, SentenceRemarks> remarks;
    for (const Problem& problem : areProblems ? document.problems() : document.warnings()) {
        if (problem.key != "logic" && problem.key != "counters")
            continue;
        const bool isOfSentence = problem.key == "logic" && problem.cell;
        SentenceRemarks& some = remarks[isOfSentence ? std::optional(problem.cell->y) : std::nullopt];
        some.causes.push_back(problem.plainMessage());
        some.areProblems = areProblems;
    }
    return remarks;
}

} // namespace quarters
