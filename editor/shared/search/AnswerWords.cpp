#include "editor/shared/search/AnswerWords.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/match/Medals.h"

#include <QLocale>

namespace quarters {

QString AnswerWords::lengthOf(const solver::Win& win)
{
    if (!win.moveEnds.empty() || win.isShortest)
        return translated(textOf({.moves = std::ssize(win.moveEnds)}, Ranking::FewestMoves));
    return tr("%L1 seconds").arg(static_cast<double>(win.replay.ticks) / ticksPerSecond, 0, 'f', 1);
}

QString AnswerWords::aboutChance(const solver::Answer& answer)
{
    return answer.dependsOnSeed
        ? u' ' + tr("This level uses chance, so another game of it may go differently.")
        : QString();
}

QString AnswerWords::wonIn(const solver::Win& win)
{
    return tr("Won in %1").arg(lengthOf(win));
}

QString AnswerWords::bestFound(const solver::Win& win)
{
    return tr("The computer has won it in %1.").arg(lengthOf(win));
}

QString AnswerWords::howGood(const solver::Answer& answer)
{
    const solver::Win& win = *answer.win;
    if (win.isTooFast)
        return tr("The computer pressed the keys faster than a person can, and found no slower win.");
    if (win.isShortest)
        return tr("No win takes fewer moves.") + aboutChance(answer);
    return win.moveEnds.empty()
        ? tr("The computer pressed the keys as a practised person could. A better win may exist.")
        : tr("A win in fewer moves may exist.");
}

QString AnswerWords::whyNoWin(const solver::Answer& answer)
{
    if (answer.verdict() == solver::Verdict::Impossible)
        return tr("The computer has tried every move, and none leads to a win.") + aboutChance(answer);
    if (answer.isOutOfMemory)
        return tr("The computer found no win before it had filled its %1 of memory. There may still be one.")
            .arg(memoryCap());
    return tr("The computer found no win in the time that it had. There may still be one.");
}

QString AnswerWords::memoryCap()
{
    return QLocale().formattedDataSize(solver::Settings::defaultMemoryCap, 0,
                                       QLocale::DataSizeTraditionalFormat);
}

} // namespace quarters
