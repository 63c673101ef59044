#include "app/cups/CupDialog.h"

#include "app/store/cups/CupTexts.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QRandomGenerator>

#include <ranges>

namespace quarters {

CupDialog::CupDialog(Shell& shell, const MatchPlan& current)
    : QDialog(&shell)
    , m_shell(shell)
    , m_picker(new ChoicePicker(m_services, current))
{
    setObjectName("cupDialog");
    setWindowTitle(tr("Hold a cup"));
    layOut();
    listSources();
    take(0);
    connect(m_source, &QComboBox::activated, this, &CupDialog::take);
    connect(m_add, &QPushButton::clicked, this, &CupDialog::addLevel);
    connect(m_remove, &QPushButton::clicked, this, &CupDialog::removeLevel);
}

void CupDialog::layOut()
{
    m_source->setAccessibleName(tr("Which cup"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setMaxVisibleItems(20);
    m_levels->setAccessibleName(tr("Its levels"));
    m_form->setAccessibleName(tr("How it is decided"));
    m_form->addItems(
        {tr("Everyone plays every level, and places earn points"), tr("Knock-out: the better half goes on")});
    layOutColumn(m_editing, 8, {makeRow({{m_picker, 1}, m_add, m_remove}), m_form});
    layOutColumn(this, 8, {m_source, {m_levels, 1}, m_editing, m_note, makeDialogButtons(*this, m_start)},
                 {16, 14, 16, 14});
    orderTabsByLayout(this);
    resize(zoomed(QSize(600, 400)));
}

void CupDialog::addSource(const QString& title, std::function<KeptCup()> make)
{
    m_source->addItem(title);
    m_sources.push_back(std::move(make));
}

/// A cup that was broken off today comes first, so that Enter takes it up again.
void CupDialog::listSources()
{
    Problems problems;
    std::vector<KeptCup> kept = keptCups(m_services.games, problems);
    const auto addKept = [this](const KeptCup& one) {
        addSource(
            QStringLiteral("%1  ·  %2")
                .arg(progressOf(tableOf(one.cup)), QLocale().toString(one.lastPlayed, QLocale::ShortFormat)),
            [one] { return one; });
    };
    if (!kept.empty() && !kept.front().cup.isOver
        && kept.front().lastPlayed.addDays(1) > QDateTime::currentDateTime()) {
        addKept(kept.front());
        kept.erase(kept.begin());
    }
    for (const party::Cup& cup : m_builtIn)
        addSource(translatedPresetWords(cup.name), [&cup] { return KeptCup{.cup = cup}; });
    addSource(tr("Let Quarters pick"), [this] { return KeptCup{.cup = randomCup()}; });
    addSource(tr("My own list"), [] { return KeptCup{.cup = {.name = tr("Cup").toStdString()}}; });
    std::ranges::for_each(kept, addKept);
    for (const PackListing& listing : m_services.packs.packStore().all(problems)) {
        const std::string& name = listing.heading.name;
        addSource(tr("The pack %1")
                      .arg(listing.kind == PackEntry::Kind::Installed ? shownPresetName(name)
                                                                      : translatedPresetWords(name)),
                  [this, listing] { return cupOfPack(listing); });
    }
    if (!problems.empty())
        m_shell.notify(translated(problems));
}

/// One party level of each game.
party::Cup CupDialog::randomCup() const
{
    std::vector<party::Cup::Level> all;
    for (const party::Cup& cup : m_builtIn)
        all.insert(all.end(), cup.levels.begin(), cup.levels.end());
    std::shuffle(all.begin(), all.end(), *QRandomGenerator::global());
    party::Cup cup{.name = tr("Cup").toStdString()};
    for (const party::Cup::Level& level : all) {
        if (std::ranges::count(cup.levels, level.game, &party::Cup::Level::game) == 0)
            cup.levels.push_back(level);
    }
    return cup;
}

KeptCup CupDialog::cupOfPack(const PackListing& listing) const
{
    const SharedPack entry = m_services.packs.packStore().read(listing);
    party::Cup cup{.name = entry->pack.name};
    for (const PackLevel& level : entry->pack.levels | std::views::take(party::Cup::maxRounds))
        cup.levels.push_back({level.game, level.preset});
    return {.cup = std::move(cup)};
}

void CupDialog::take(int source)
{
    try {
        m_chosen = m_sources.at(source)();
        showLevels();
    } catch (const Refusal& refusal) {
        m_chosen = {.cup = {.name = tr("Cup").toStdString()}};
        showLevels();
        setRemark(m_note, translated(refusal.problems()), true);
    }
}

void CupDialog::addLevel()
{
    m_chosen.cup.levels.push_back(party::Cup::Level::of(m_picker->current()));
    showLevels();
}

void CupDialog::removeLevel()
{
    m_chosen.cup.levels.erase(m_chosen.cup.levels.begin() + m_levels->currentRow());
    const int row = m_levels->currentRow();
    showLevels();
    m_levels->setCurrentRow(std::min(row, m_levels->count() - 1));
}

void CupDialog::showLevels()
{
    const party::Cup& cup = m_chosen.cup;
    m_levels->clear();
    for (const auto& [game, preset] : cup.levels)
        m_levels->addItem(
            QStringLiteral("%1: %2").arg(translated(game->title), translatedPresetWords(preset.name)));
    m_levels->setCurrentRow(m_levels->count() - 1);
    const bool isNew = m_chosen.path.isEmpty();
    const bool isFull = std::ssize(cup.levels) == party::Cup::maxRounds;
    m_editing->setVisible(isNew);
    m_add->setEnabled(!isFull);
    m_remove->setEnabled(!cup.levels.empty());
    m_start->setEnabled(!cup.levels.empty());
    const QString next = cup.isOver ? tr("Show the podium") : tr("Go on with the cup");
    m_start->setText(isNew ? tr("Start the cup") : next);
    QStringList lines;
    for (const party::CupTable::Row& row : isNew ? std::vector<party::CupTable::Row>() : tableOf(cup).rows)
        lines << QStringLiteral("%1: %2").arg(namesIn(row)).arg(row.total());
    if (isFull && isNew)
        lines << tr("A cup has at most %1 levels.").arg(party::Cup::maxRounds);
    setRemark(m_note, lines.mid(0, maxSeats).join(QStringLiteral("  ·  ")), false);
}

KeptCup CupDialog::chosen() const
{
    KeptCup kept = m_chosen;
    if (kept.path.isEmpty())
        kept.cup.form = m_form->currentIndex() == 0 ? party::Cup::Form::Heats : party::Cup::Form::KnockOut;
    return kept;
}

} // namespace quarters
