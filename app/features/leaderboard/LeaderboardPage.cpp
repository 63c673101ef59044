#include "app/features/leaderboard/LeaderboardPage.h"

#include "app/store/scores/ResultTexts.h"
#include "app/ui/input/PhysicalKey.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

#include <QKeyEvent>

#include <algorithm>

namespace quarters {

namespace {

struct TablesOnOffer {
    SharedRuleSets sets;
    Problems problems; ///< Why the scores cannot be read. The presets are offered all the same.
};

TablesOnOffer readTables(ScoreStore& store, const GameDefinition& game,
                         const std::vector<PresetEntry>& presets, const std::optional<PresetEntry>& level)
{
    try {
        return {std::make_shared<const RuleSets>(ruleSetsOf(game, presets, store.tables(game.id), level))};
    } catch (const Refusal& refusal) {
        return {std::make_shared<const RuleSets>(ruleSetsOf(game, presets, {}, level)), refusal.problems()};
    }
}

} // namespace

void LeaderboardPage::turnTo(const TableKey& table, qint64 entry)
{
    m_table = table;
    m_ifEmpty.reset();
    m_wantedEntry = entry;
    m_isNewTable = m_prefersScores = true;
    refresh();
}

void LeaderboardPage::turnToScores(const TableKey& table, const TableKey& other, qint64 entry)
{
    turnTo(table, entry);
    m_ifEmpty = other;
}

void LeaderboardPage::refresh()
{
    if (isVisible())
        loadTables();
}

void LeaderboardPage::showEvent(QShowEvent* /*event*/)
{
    loadTables();
}

void LeaderboardPage::hideEvent(QHideEvent* /*event*/)
{
    emit left(m_table, m_view->currentEntry() != nullptr ? m_view->currentEntry()->id : 0);
}

void LeaderboardPage::chooseGame(int index)
{
    const auto count = static_cast<int>(m_services.games.size());
    turnTo({.game = m_services.games[(index + count) % count]->id});
}

void LeaderboardPage::loadTables()
{
    const GameList& games = m_services.games;
    m_games.button(static_cast<int>(std::ranges::find(games, &game()) - games.begin()))->setChecked(true);
    m_services.look.setAccent(game().accent);
    const PresetCache::SharedEntries presets = m_services.selection.presetCache().shared(game());
    std::optional<PresetEntry> level;
    if (m_services.selection.level() && &m_services.selection.game() == &game())
        level = m_services.selection.inFront();
    m_services.scores.ask(
        this,
        [presets, level, definition = &game()](ScoreStore& store, KeptGames& /*kept*/) {
            return readTables(store, *definition, *presets, level);
        },
        [this, request = ++m_request](const TablesOnOffer& offer) {
            if (request != m_request)
                return;
            if (const std::optional<TableKey> other = std::exchange(m_ifEmpty, {}))
                m_table.fingerprint = firstWithScores(*offer.sets, {m_table.fingerprint, other->fingerprint});
            m_chooser->offer(offer.sets, m_table, std::exchange(m_prefersScores, false));
            m_table = m_chooser->table();
            describeRules();
            if (offer.problems.empty())
                loadEntries(m_isNewTable ? firstRows : -1);
            else
                showFailure(offer.problems);
        });
}

void LeaderboardPage::describeRules()
{
    m_preset = m_chooser->ruleSet().playable(game());
    m_rules->setText(m_preset ? rulesSummary(game().rules, m_preset->rules)
                              : tr("This version of Quarters cannot play these rules."));
    m_play->setEnabled(m_preset.has_value());
}

void LeaderboardPage::loadEntries(int limit)
{
    const int request = ++m_request;
    const MatchFormat format = m_preset ? game().format(m_preset->rules) : MatchFormat();
    m_services.scores.ask(
        this,
        [limit, teams = format.teams.exist() ? format.sides() : 0, table = m_table,
         ranking = m_chooser->ruleSet().ranking,
         definition = &game()](ScoreStore& store, KeptGames& /*kept*/) {
            Entries entries = store.entries(table, limit);
            const bool isWhole = std::ssize(entries) != limit;
            return std::make_shared<const Standings>(*definition, ranking, std::move(entries), isWhole,
                                                     teams);
        },
        [this, limit, request](const SharedStandings& standings) {
            if (request != m_request)
                return;
            takeStandings(standings);
            if (std::ssize(standings->entries) == limit)
                loadEntries(-1);
            else
                m_wantedEntry = 0;
        },
        [this, request](const Problems& problems) {
            if (request == m_request)
                showFailure(problems);
        });
}

void LeaderboardPage::takeStandings(const SharedStandings& standings)
{
    const bool keepsPlayer = !std::exchange(m_isNewTable, false) && m_players->currentIndex() > 0;
    const QString player = keepsPlayer ? m_players->currentText() : QString();
    m_standings = standings;
    m_playerNames.setStringList(QStringList{tr("All players")} + standings->players);
    m_players->setCurrentIndex(static_cast<int>(standings->players.indexOf(player)) + 1);
    showStandings();
}

void LeaderboardPage::showStandings()
{
    const Entry* current = m_view->currentEntry();
    m_view->display(m_standings, m_players->currentIndex() > 0 ? m_players->currentText() : QString(),
                    m_wantedEntry == 0 && current != nullptr ? current->id : m_wantedEntry);
    if (m_standings->entries.empty()) {
        showMessage(tr("No scores here yet"),
                    tr("The first place is free. Press Enter to play these rules."));
        return;
    }
    const bool hadFocus = window()->focusWidget() == this;
    m_body->setCurrentWidget(m_view);
    if (hadFocus)
        m_view->setFocus();
    m_players->setEnabled(true);
    for (QAction* action : m_entryActions)
        action->setEnabled(true);
    for (QPushButton* button : m_entryButtons)
        button->setEnabled(true);
}

void LeaderboardPage::showMessage(const QString& title, const QString& detail)
{
    const QWidget* focused = window()->focusWidget();
    if (m_view->isAncestorOf(focused) || std::ranges::count(m_entryButtons, focused) > 0)
        setFocus();
    m_messageTitle->setText(title);
    m_messageDetail->setText(detail);
    m_body->setCurrentWidget(m_messageTitle->parentWidget());
    m_players->setEnabled(false);
    for (QAction* action : m_entryActions)
        action->setEnabled(false);
    for (QPushButton* button : m_entryButtons)
        button->setEnabled(false);
}

void LeaderboardPage::showFailure(const Problems& problems)
{
    showMessage(tr("The scores cannot be read"), translated(problems));
}

void LeaderboardPage::watch()
{
    if (const Entry* entry = m_view->currentEntry())
        emit watchRequested(*entry, entry->player.shownName(game()));
}

void LeaderboardPage::race()
{
    if (const Entry* entry = m_view->currentEntry())
        emit raceRequested(*entry, entry->player.shownName(game()));
}

std::optional<MatchPlan> LeaderboardPage::plan() const
{
    if (!m_preset)
        return std::nullopt;
    return m_services.selection.planFor(findGame(m_services.games, m_chooser->table().game), *m_preset);
}

void LeaderboardPage::playTheseRules()
{
    if (m_play->isEnabled())
        emit playRequested(findGame(m_services.games, m_chooser->table().game), *m_preset);
}

void LeaderboardPage::askToDelete()
{
    const Entry* entry = m_view->currentEntry();
    if (entry == nullptr)
        return;
    const QString name = entry->player.shownName(game());
    const QString question = m_standings->ranking == Ranking::Duel
        ? tr("Delete this match of %1 against %2, with its replay?")
              .arg(name, entry->opponent.shownName(game()))
        : tr("Delete the result %1 of %2, with its replay?")
              .arg(translated(resultText(*entry, m_standings->ranking)), name);
    askToConfirm(*this, question, tr("Delete"), [this, id = entry->id] {
        m_wantedEntry = m_view->neighbouringEntry();
        m_services.scores.change([id](ScoreStore& store, KeptGames& /*kept*/) { store.remove(id); });
    });
}

void LeaderboardPage::keyPressEvent(QKeyEvent* event)
{
    switch (shortcutKeyOf(*event)) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        chooseGame(m_games.checkedId() + (event->key() == Qt::Key_Left ? -1 : 1));
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (event->isAutoRepeat())
            break;
        if (m_body->currentWidget() == m_view)
            watch();
        else if (!m_messageTitle->text().isEmpty())
            playTheseRules();
        break;
    case Qt::Key_G:
        if (!event->isAutoRepeat())
            race();
        break;
    case Qt::Key_F2:
        m_view->renameCurrentEntry();
        break;
    case Qt::Key_Delete:
        askToDelete();
        break;
    default:
        event->ignore();
    }
}

} // namespace quarters
