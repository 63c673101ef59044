#include "editor/trial/TrialReport.h"

#include "editor/shared/search/AnswerWords.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

bool TrialReport::goesByWins() const
{
    const Setup& setup = m_runner.plan().setup;
    return hasGoal(setup.game->rules, setup.rules) || countOutcomes(m_games, Outcome::Won) > 0;
}

QString TrialReport::whyNoVerdict() const
{
    const Setup& setup = m_runner.plan().setup;
    const solver::Answer& answer = m_runner.answer();
    if (m_runner.method() != TrialRunner::Method::None)
        return {};
    if (solver::isPuzzle(setup)) {
        QStringList sentences{
            tr("A puzzle is as hard as the thinking that it takes, which the trial cannot measure.")};
        if (answer.win)
            sentences << AnswerWords::bestFound(*answer.win) << AnswerWords::howGood(answer);
        else if (solver::canBeWon(setup))
            sentences << AnswerWords::whyNoWin(answer);
        return sentences.join(u' ');
    }
    if (!answer.win)
        return tr("The usual computer player may not understand this level.") + u' '
            + AnswerWords::whyNoWin(answer);
    return tr("The usual computer player may not understand this level.") + u' '
        + tr("The solver wins it, but cannot tell how a person's slips would end.");
}

QString TrialReport::headline() const
{
    if (!goesByWins()) {
        return m_runner.usualGames().empty() ? tr("No game was won: there is no goal.")
                                             : translated(verdictOnLosses(m_games, m_runner.usualGames()));
    }
    if (isDuel() && countOutcomes(m_games, Outcome::Won) + countOutcomes(m_games, Outcome::Lost) == 0)
        return tr("No game was decided");
    const QString share = (isDuel() ? tr("Seat 1 wins %1%") : tr("Won %1%")).arg(percentWon(m_games));
    const std::optional<Ticks> time = timeToWin(m_games);
    return time ? tr("%1, in about %2").arg(share, translated(Text::duration(*time))) : share;
}

QString TrialReport::details() const
{
    const int won = countOutcomes(m_games, Outcome::Won);
    const int lost = countOutcomes(m_games, Outcome::Lost);
    const QString bySeat = seats() == 2 ? tr("Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3")
                                        : tr("Won by seat 1: %1 · Won by another seat: %2 · Undecided: %3");
    QString tally = (isDuel() ? bySeat : tr("Won: %1 · Lost: %2 · Still going at the limit: %3"))
                        .arg(won)
                        .arg(lost)
                        .arg(std::ssize(m_games) - won - lost);
    if (!goesByWins())
        return tally;
    if (m_runner.method() == TrialRunner::Method::Following) {
        tally += u'\n' + tr("The usual computer player may not understand this level.") + u' '
            + tr("These games follow the solver's plan, with a person's slips.");
    }
    return translated(isDuelOfEquals(m_runner.plan()) ? fairnessVerdict(m_games, seats())
                                                      : verdictOnWins(m_games))
        + u' ' + tr("The share may be off by %n point(s).", nullptr, marginOfWins(m_games)) + u'\n' + tally;
}

QString TrialReport::aboutDeaths() const
{
    if (std::ranges::any_of(m_games, [](const TrialGame& game) { return !game.deaths.empty(); }))
        return tr("A dot marks where it died. Double-click one to watch.");
    return countOutcomes(m_games, Outcome::Lost) > 0
        ? tr("It never died, but ran into a limit, such as that on time.")
        : tr("It never died.");
}

QString TrialReport::lineFor(const TrialGame& game) const
{
    const bool namesSeats = isDuel() && seats() == 2;
    const std::array words{tr("Stopped"), namesSeats ? tr("Seat %1").arg(1) : tr("Won"),
                           namesSeats ? tr("Seat %1").arg(2) : tr("Lost"), tr("Drawn")};
    return QStringLiteral("%1.  %2  %3")
        .arg(game.seed)
        .arg(words.at(static_cast<std::size_t>(game.outcome)), translated(Text::duration(game.ticks)));
}

} // namespace quarters
