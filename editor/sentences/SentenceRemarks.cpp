#include "editor/sentences/SentenceRemarks.h"

#include "editor/shared/text/Translated.h"

#include <QEvent>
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

RemarksLabel::RemarksLabel(const GameArt& art) : m_art(art)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void RemarksLabel::setRemarks(const SentenceRemarks& remarks)
{
    m_remarks = remarks;
    setText(remarks.text());
    setVisible(!remarks.causes.empty());
    tint();
}

void RemarksLabel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        tint();
    QLabel::changeEvent(event);
}

void RemarksLabel::tint()
{
    if (const QColor color = m_remarks.colorIn(m_art); palette().color(foregroundRole()) != color) {
        QPalette tinted;
        tinted.setColor(foregroundRole(), color);
        setPalette(tinted);
    }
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
