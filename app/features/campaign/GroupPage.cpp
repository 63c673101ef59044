#include "app/features/campaign/GroupPage.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/Sharing.h"
#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace quarters {

GroupPage::GroupPage(Shell& shell, SharedPack pack) : m_shell(shell), m_pack(std::move(pack))
{
    setObjectName("groupPage");
    QLabel* title = makeLabel(m_pack->title(), TextRole::Title);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setModel(&m_model);
    m_table->setAccessibleName(tr("Standings"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setIconSize(zoomed(QSize(22, 22)));
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setHighlightSections(false); // Bold is for the best run.
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setMinimumSectionSize(zoomed(150));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(zoomed(32));
    m_table->verticalHeader()->setMaximumWidth(zoomed(240));
    m_name->firstName().setObjectName("ownName");
    m_name->setMaximumWidth(zoomed(200));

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

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &GroupPage::showCurrent);
    connect(m_table, &QTableView::doubleClicked, this, &GroupPage::watch);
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
    const auto gather = [this, tell, firstName, request = ++m_request](const Wins& wins) {
        if (request != m_request)
            return;
        delete m_checking; // That cancels an earlier visit's check, whose finished files stay checked.
        m_checking = checkWithProgress(
            *this, tr("Checking the runs…"),
            [wins, firstName, pack = m_pack,
             sent = m_services.packs.packStore().results()](const PackChecker::Progress& progress) {
                return std::make_shared<const Group>(Group::of(*pack, wins, firstName, sent, progress));
            },
            std::bind_front(&GroupPage::showGroup, this), tell);
    };
    m_services.scores.ask(
        this, [](ScoreStore& store, KeptGames& /*kept*/) { return Wins::readAll(store); }, gather,
        [gather, tell](const Problems& problems) {
            tell(problems);
            gather({});
        });
}

void GroupPage::showGroup(const std::shared_ptr<const Group>& group)
{
    std::map<Medal, QIcon> icons;
    for (const Medal medal : allMedals)
        icons[medal]
            = medalPixmap(medal, m_table->iconSize().width(), devicePixelRatio(), m_services.look.theme());
    const int row = std::max(0, m_table->currentIndex().row());
    const int column = std::max(0, m_table->currentIndex().column());
    m_model.setGroup(group, std::move(icons), scaledFont(font(), 1, QFont::Bold));
    m_table->setCurrentIndex(m_model.index(row, std::min(column, m_model.columnCount() - 1)));
    showCurrent();
    if (!group->problems.empty())
        m_shell.notify(messagesOf(group->problems));
}

void GroupPage::showCurrent()
{
    const GroupMember* member = m_model.memberAt(m_table->currentIndex());
    m_watch->setEnabled(m_model.runAt(m_table->currentIndex()) != nullptr);
    m_forget->setEnabled(member != nullptr && !member->sentFiles.isEmpty());
}

void GroupPage::watch()
{
    const QModelIndex cell = m_table->currentIndex();
    const GroupRun* run = m_model.runAt(cell);
    if (run == nullptr)
        return;
    const QString name = m_model.memberAt(cell)->name;
    const auto show
        = [this, name](const std::string& replay) { emit m_services.matches.fileWatchWanted(replay, name); };
    if (run->entry != 0) {
        watchEntry(m_services, *this, run->entry, name);
    } else if (run->file.isEmpty()) {
        show(m_pack->pack.levels[cell.row()].proof);
    } else {
        whenDone(QtConcurrent::run(workPool(), ResultsStore::replayOf, run->file, run->run), this, show,
                 [this](const Problems& problems) { m_shell.notify(messagesOf(problems)); });
    }
}

void GroupPage::askToForget()
{
    const GroupMember& member = *m_model.memberAt(m_table->currentIndex());
    askToConfirm(*this, tr("Remove the results that %1 has sent?").arg(member.name), tr("Remove"),
                 [this, files = member.sentFiles] {
                     attemptOrTell(m_shell, [&] { std::ranges::for_each(files, ResultsStore::forget); });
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
