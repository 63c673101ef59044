#include "app/features/lobby/LevelBrowser.h"

#include "editor/shared/widgets/Layouts.h"

#include <QShowEvent>

namespace quarters {

LevelBrowser::LevelBrowser(Services& services) : m_services(services)
{
    m_filter->setPlaceholderText(tr("Type to filter"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setFocusPolicy(Qt::ClickFocus); // The page hands it what is typed elsewhere.
    m_filter->setMaxLength(maxNameLength);
    m_filter->setTextMargins(6, 0, 0, 0);
    m_filter->setClearButtonEnabled(true);
    m_mode->setFocusPolicy(Qt::TabFocus);
    m_list->setAccessibleName(tr("Levels and presets"));
    m_list->setAccessibleDescription(tr("Left and Right choose a game, Up and Down a level. Enter plays."));
    layOutColumn(this, 4, {makeRow({{m_filter, 1}, m_mode}), {m_list, 1}});
    setFocusProxy(m_list);

    connect(m_tabs, &QTabBar::currentChanged, this, &LevelBrowser::openTab);
    connect(m_mode, &QPushButton::clicked, this, &LevelBrowser::switchMode);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_list->setFilter(words);
        emit changed();
    });
    connect(m_list, &CardList::chosen, this, [this](int card) { std::shared_ptr(m_cards)->select(card); });
    connect(m_list, &CardList::doubleClicked, this, &LevelBrowser::playWanted);
    connect(&m_selection, &Selection::changed, this, &LevelBrowser::followSelection);
    connect(&m_selection.presetCache(), &PresetCache::listChanged, this, &LevelBrowser::showCards);
    connect(&services.packs, &PackCache::changed, this, &LevelBrowser::updateSelection);
    connect(&services.progress, &Progress::changed, this, &LevelBrowser::updateSelection);
}

int LevelBrowser::tabOfSelection() const
{
    const std::optional<LevelRef>& level = m_selection.level();
    if (!level || level->owner->hasWorlds())
        return m_tabs->tabOf(m_selection.game());
    return level->owner->kind == PackEntry::Kind::Daily ? m_tabs->dailyTab() : m_tabs->packsTab();
}

std::vector<SharedPack> LevelBrowser::packsOn(int tab) const
{
    PackCache& packs = m_services.packs;
    if (tab < m_tabs->dailyTab())
        return packs.ofGame(*m_services.games[tab]);
    std::vector<SharedPack> found
        = tab == m_tabs->dailyTab() ? std::vector{packs.daily()} : packs.installed();
    std::erase(found, nullptr);
    if (tab == m_tabs->packsTab())
        std::ranges::copy(packs.builtIn(PackEntry::Kind::FirstCampaign), std::back_inserter(found));
    return found;
}

void LevelBrowser::stepTab(int step)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
}

void LevelBrowser::openTab(int tab)
{
    if (tab == m_tabs->packsTab())
        m_services.packs.readAtLeastOne();
    const std::vector<SharedPack> packs = packsOn(tab);
    const auto unfinished = std::ranges::find_if(packs, [this](const SharedPack& entry) {
        return m_services.progress.levelsWon(entry->pack) < std::ssize(entry->pack.levels);
    });
    if (tab < m_tabs->dailyTab() && (packs.empty() || m_services.settings.get(setting::freePlay))) {
        m_selection.select(*m_services.games[tab]);
    } else if (!packs.empty()) {
        m_selection.select(
            m_services.progress.firstOpen(unfinished != packs.end() ? *unfinished : packs.front()));
    } else {
        m_isOnEmptyTab = true;
        showCards();
    }
    m_selection.presetCache().refresh(m_selection.game());
    if (!m_filter->text().isEmpty()) // A search goes on from tab to tab.
        m_list->setFilter(m_filter->text());
}

void LevelBrowser::cancelFilter()
{
    const auto [cards, card] = m_beforeFilter;
    m_filter->clear();
    if (cards == m_cards && card >= 0)
        cards->select(card);
}

void LevelBrowser::switchMode()
{
    if (m_mode->isHidden())
        return;
    m_filter->clear();
    if (isOnPacks()) {
        emit m_services.packs.choiceWanted();
        return;
    }
    m_services.settings.set(setting::freePlay, m_selection.level().has_value());
    openTab(m_tabs->currentIndex());
}

void LevelBrowser::followSelection()
{
    const std::optional<LevelRef>& level = m_selection.level();
    m_movesOnAfterWin = level && !m_services.progress.wins().best(**level);
    m_isOnEmptyTab = false;
    showCards();
}

/// This acts only while the browser is visible, so that the selection never changes under another page.
void LevelBrowser::updateSelection()
{
    if (!isVisible())
        return;
    const int tab = m_isOnEmptyTab ? m_tabs->currentIndex() : tabOfSelection();
    const std::optional<LevelRef> level = m_selection.level();
    const std::vector<SharedPack> packs = packsOn(tab);
    const Progress& progress = m_services.progress;
    const bool hasGone = level && std::ranges::count(packs, level->owner) == 0;
    if (m_isOnEmptyTab || hasGone
        || (!level && !packs.empty() && !m_services.settings.get(setting::freePlay))) {
        const QSignalBlocker openedBelow(m_tabs);
        m_tabs->setCurrentIndex(tab);
        openTab(tab);
    } else if (const auto next = level ? progress.after(*level) : std::nullopt;
               next && m_movesOnAfterWin && progress.wins().best(**level) && !progress.wins().best(**next)) {
        m_selection.select(*next);
    } else {
        showCards();
    }
}

void LevelBrowser::showCards()
{
    if (!isVisible())
        return;
    if (const QSignalBlocker onlyShown(m_tabs); !m_isOnEmptyTab)
        m_tabs->setCurrentIndex(tabOfSelection());
    const int tab = m_tabs->currentIndex();
    const std::vector<SharedPack> packs = packsOn(tab);
    const auto cards = std::make_shared<const BrowserCards>(m_services, packs, tab < m_tabs->dailyTab());
    if (!m_cards || !cards->isSameAs(*m_cards)) {
        m_cards = cards;
        m_list->setCards(cards->sections(), [cards](int card) { return cards->faceOf(card); });
    }
    m_list->setCurrentCard(cards->selectedCard());
    if (m_filter->text().isEmpty())
        m_beforeFilter = {m_cards, m_list->currentCard()};
    m_list->viewport()->update();
    m_tabs->update(); // The daily tab shows the date.
    m_mode->setText(m_selection.level() ? tr("Free play") : tr("Levels"));
    m_mode->setVisible(tab < m_tabs->dailyTab() && !packs.empty());
    if (const std::size_t unread = m_services.packs.unread().size(); isOnPacks() && unread > 0) {
        m_mode->setText(tr("All %L1 packs").arg(m_services.packs.installed().size() + unread));
        m_mode->show();
    }
    emit changed();
}

void LevelBrowser::showEvent(QShowEvent* event)
{
    m_services.progress.watchDate();
    if (event->spontaneous())
        return;
    // Preset files may have changed meanwhile.
    m_filter->clear();
    m_selection.readPresetAgain();
    m_selection.presetCache().refresh(m_selection.game());
    if (!m_services.progress.isKnown())
        m_services.progress.refresh();
    updateSelection();
}

void LevelBrowser::hideEvent(QHideEvent* /*event*/)
{
    m_services.progress.stopWatchingDate();
}

} // namespace quarters
