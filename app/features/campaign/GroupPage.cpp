#include "app/features/campaign/GroupPage.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/Sharing.h"
#include "app/store/text/Names.h"
#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace quarters {

GroupPage::GroupPage(Shell& shell, SharedPack pack) : m_shell(shell), m_pack(std::move(pack))
{
    setObjectName("groupPage");
    QLabel* title = makeLabel(m_pack->title(), TextRole::Title);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setAccessibleName(tr("Standings"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setIconSize({22, 22});
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setHighlightSections(false); // Bold is for the best run.
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setMinimumSectionSize(150);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(32);
    m_table->verticalHeader()->setMaximumWidth(240);
    m_name->setMaximumWidth(200);
    m_name->firstName().setObjectName("ownName");

    QLabel* advice = makeRemark(TextRole::Muted,
                                tr("Send your results to your friends. Drop theirs on this window, or paste "
                                   "their codes with Ctrl+V."));
    layOutColumn(this, 8,
                 {makeLabel(tr("Standings"), TextRole::Caption),
                  makeRow({{title, 1}, makeLabel(tr("Your name"), TextRole::Caption), m_name}),
                  {m_table, 1},
                  advice,
                  makeActions()},
                 {22, 12, 22, 12});
    setFocusProxy(m_table);

    connect(m_table, &QTableWidget::currentCellChanged, this, &GroupPage::showCurrent);
    connect(m_table, &QTableWidget::doubleClicked, this, &GroupPage::watch);
    connect(
        &m_services.profiles, &Profiles::changed, this,
        [this] {
            if (isVisible())
                refresh();
        },
        Qt::QueuedConnection);
    showCurrent();
}

QLayout* GroupPage::makeActions()
{
    QPushButton* copy = withName("copyResults", makePrimaryButton(tr("Copy my results")));
    QPushButton* save = withName("saveResults", makeButton(tr("Save my results…")));
    QPushButton* back = withName("back", makeButton(tr("Back")));
    connect(copy, &QPushButton::clicked, this,
            [this] { withOwnResults([this](const std::string& file) { m_shell.copyAsCode(file); }); });
    connect(save, &QPushButton::clicked, this, [this] {
        withOwnResults([this](const std::string& file) {
            saveToShare(m_shell, tr("Save my results"),
                        m_pack->title() + u' ' + m_services.profiles.current().name, resultsExtension, file);
        });
    });
    connect(m_watch, &QPushButton::clicked, this, &GroupPage::watch);
    connect(m_forget, &QPushButton::clicked, this, &GroupPage::askToForget);
    connect(back, &QPushButton::clicked, &m_shell, &Shell::goBack);
    return makeRow({copy, save, spareRoom, m_watch, m_forget, back});
}

void GroupPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        refresh();
}

void GroupPage::refresh()
{
    const Profile* first = m_services.profiles.withId(firstProfile);
    const bool isNamelessPlayer = m_services.profiles.current().name.isEmpty();
    const QString firstName
        = isNamelessPlayer ? tr("You") : (first != nullptr ? *first : Profile()).shownName();
    const auto tell = [this](const Problems& problems) { m_shell.notify(messagesOf(problems)); };
    const auto check = [this, tell, request = ++m_request, firstName](const Wins& wins) {
        checkWithProgress(
            *this, tr("Checking the runs…"),
            [wins, firstName, pack = m_pack,
             packStore = m_services.packs.packStore()](const PackChecker::Progress& progress) {
                return Group::of(*pack, wins, firstName, packStore, progress);
            },
            [this, request](const Group& group) {
                if (request == m_request)
                    showGroup(group);
            },
            tell);
    };
    m_services.scores.ask(
        this, [](ScoreStore& store, KeptGames& /*kept*/) { return Wins::readAll(store); }, check,
        [check, tell](const Problems& problems) {
            tell(problems);
            check({});
        });
}

void GroupPage::showGroup(const Group& group)
{
    const std::vector<PackLevel>& levels = m_pack->pack.levels;
    const QPoint current(std::max(0, m_table->currentColumn()), std::max(0, m_table->currentRow()));
    m_table->clear();
    m_group = group;
    m_table->setRowCount(static_cast<int>(levels.size()));
    m_table->setColumnCount(static_cast<int>(group.members.size()));
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->setVerticalHeaderItem(
            row, new QTableWidgetItem(LevelRef{m_pack, static_cast<std::size_t>(row)}.title()));

    std::map<Medal, QIcon> icons;
    for (const Medal medal : allMedals)
        icons[medal]
            = medalPixmap(medal, m_table->iconSize().width(), devicePixelRatio(), m_services.look.theme());
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const GroupMember& member = group.members[column];
        const QString won = QStringLiteral("%L1 / %L2").arg(member.count(Medal::Bronze)).arg(levels.size());
        m_table->setHorizontalHeaderItem(column, new QTableWidgetItem(member.name + u'\n' + won));
        for (int row = 0; row < m_table->rowCount(); ++row) {
            if (const std::optional<GroupRun>& run = member.runs[row]) {
                auto* cell = new QTableWidgetItem(icons[run->medal],
                                                  translated(textOf(run->win, levels[row].ranking)));
                cell->setData(Qt::AccessibleDescriptionRole, translated(nameOf(run->medal)));
                if (group.isBest(*run, row, levels[row].ranking))
                    cell->setFont(scaledFont(font(), 1, QFont::Bold));
                m_table->setItem(row, column, cell);
            }
        }
    }
    m_table->setCurrentCell(current.y(), std::min(current.x(), m_table->columnCount() - 1));
    showCurrent();
    if (!group.problems.empty())
        m_shell.notify(messagesOf(group.problems));
}

const GroupMember* GroupPage::currentMember() const
{
    const int column = m_table->currentColumn();
    return column >= 0 && column < std::ssize(m_group.members) ? &m_group.members[column] : nullptr;
}

const GroupRun* GroupPage::currentRun() const
{
    const GroupMember* member = currentMember();
    if (member == nullptr)
        return nullptr;
    const std::optional<GroupRun>& run = member->runs[m_table->currentRow()];
    return run ? &*run : nullptr;
}

void GroupPage::showCurrent()
{
    m_watch->setEnabled(currentRun() != nullptr);
    m_forget->setEnabled(currentMember() != nullptr && currentMember()->hasSentResults);
}

void GroupPage::watch()
{
    if (const GroupRun* run = currentRun(); run != nullptr && run->entry != 0)
        watchEntry(m_services, *this, run->entry, currentMember()->name);
    else if (run != nullptr)
        emit m_services.matches.fileWatchWanted(run->replay, currentMember()->name);
}

void GroupPage::askToForget()
{
    const QString name = currentMember()->name;
    askToConfirm(*this, tr("Remove the results that %1 has sent?").arg(name), tr("Remove"), [this, name] {
        attemptOrTell(m_shell, [&] { m_services.packs.packStore().forgetResults(m_pack->pack, name); });
        m_table->setFocus();
        refresh();
    });
}

void GroupPage::withOwnResults(const std::function<void(const std::string& file)>& use)
{
    m_name->commit();
    const Profile profile = m_services.profiles.current();
    if (profile.name.isEmpty()) {
        m_shell.notify(tr("Give your name first, so that the others know whose results they are."));
        m_name->firstName().setFocus();
        return;
    }
    m_services.scores.ask(
        this,
        [profile, entry = m_pack](ScoreStore& store, KeptGames& /*kept*/) {
            return writeResults(ownResults(entry->pack, profile, store));
        },
        use);
}

void GroupPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (m_name->firstName().hasFocus())
        focusNextChild();
    else if (!event->isAutoRepeat())
        watch();
}

} // namespace quarters
