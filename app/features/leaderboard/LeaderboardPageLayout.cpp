// The page's widgets and how they are wired. What it does is in LeaderboardPage.cpp.
#include "app/features/leaderboard/LeaderboardPage.h"
#include "app/ui/look/KeyHints.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMenu>
#include <QToolButton>

namespace quarters {

LeaderboardPage::LeaderboardPage(Services& services)
    : m_services(services)
    , m_table{.game = services.games.front()->id}
    , m_players(makeChoiceBox("player", tr("Player")))
    , m_play(makePrimaryButton(tr("Play these rules")))
    , m_rules(makeLabel({}, TextRole::Muted))
    , m_view(new StandingsView(services.look))
    , m_messageTitle(makeLabel({}, TextRole::Title))
    , m_messageDetail(makeLabel({}, TextRole::Muted))
{
    setObjectName("leaderboardPage");
    m_rules->setObjectName("rulesSummary");
    m_rules->setWordWrap(true);
    m_rules->setMaximumHeight(3 * m_rules->fontMetrics().lineSpacing());
    auto* hints = new KeyHints(Qt::AlignHCenter);
    hints->setHints({{{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Game")},
                     {{keyLabel(Qt::Key_Enter)}, tr("Watch")},
                     {{QStringLiteral("G")}, tr("Race")},
                     {{QStringLiteral("S")}, tr("Sort")},
                     {{keyLabel(Qt::Key_F2)}, tr("Rename")},
                     {{keyLabel(Qt::Key_Delete)}, tr("Delete")},
                     {{keyLabel(Qt::Key_Escape)}, tr("Back")}});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 12, 22, 10);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addLayout(makeChoices());
    column->addWidget(m_rules);
    column->addLayout(m_body, 1);
    m_body->addWidget(makeInvitation());
    m_body->addWidget(m_view);
    column->addLayout(makeActions());
    column->addWidget(hints);

    connect(m_view, &StandingsView::entryActivated, this, &LeaderboardPage::watch);
    connect(m_view, &StandingsView::renamed, this, [this](const Entry& entry, const QString& name) {
        // Under an unchanged name, only a profile that has come since can claim the entry.
        const Profile* namesake = m_services.profiles.named(name);
        const bool isClaimed = namesake != nullptr && entry.owner != remoteOwner
            && entry.player.computer.isEmpty()
            && std::ranges::count(m_services.profiles.all(), entry.owner, &Profile::id) == 0;
        if (tidyName(name) == entry.player.shownName(game()) && !isClaimed)
            return;
        m_services.scores.change([id = entry.id, person = m_services.profiles.corrected(entry.owner, name)](
                                     ScoreStore& store, KeptGames& /*kept*/) { store.reassign(id, person); });
    });
}

QLayout* LeaderboardPage::makeHeader()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(makeLabel(tr("Leaderboard"), TextRole::Title));
    row->addStretch(1);
    for (const GameDefinition* offered : m_services.games) {
        auto* tab = new QToolButton;
        tab->setText(translated(offered->title));
        tab->setObjectName(QString::fromStdString(offered->id + "Tab"));
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::NoFocus); // Left and Right choose, wherever the focus is.
        tab->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        tab->setMinimumSize(zoomed(QSize(48, 32))); // However many games there are, they fit a small window.
        tab->setMaximumWidth(tab->sizeHint().width() + 14);
        m_games.addButton(tab, static_cast<int>(m_games.buttons().size()));
        row->addWidget(tab, tab->maximumWidth());
    }
    connect(&m_games, &QButtonGroup::idClicked, this, &LeaderboardPage::chooseGame);
    return row;
}

QLayout* LeaderboardPage::makeChoices()
{
    m_players->setModel(&m_playerNames);
    m_play->setObjectName("playTheseRules");
    m_play->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_chooser, 5);
    row->addWidget(m_players, 2);
    row->addWidget(m_play);

    connect(m_chooser, &TableChooser::chosen, this, [this] {
        m_table = m_chooser->table();
        m_isNewTable = true;
        describeRules();
        loadEntries(firstRows);
    });
    connect(m_players, &QComboBox::activated, this, &LeaderboardPage::showStandings);
    connect(m_play, &QPushButton::clicked, this, &LeaderboardPage::playTheseRules);
    return row;
}

QWidget* LeaderboardPage::makeInvitation()
{
    m_messageTitle->setObjectName("message");
    m_messageDetail->setObjectName("messageDetail");
    m_messageDetail->setWordWrap(true);
    auto* steps = new Podium(m_services.look);
    steps->setFixedSize(zoomed(QSize(280, 160)));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch();
    column->addWidget(steps, 0, Qt::AlignHCenter);
    for (QLabel* label : {m_messageTitle, m_messageDetail}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    return page;
}

QLayout* LeaderboardPage::makeActions()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
        QPushButton* button = makeButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_entryButtons
        = {add("watch", tr("Watch"), [this] { watch(); }), add("race", tr("Race"), [this] { race(); }),
           add("rename", tr("Rename"), [this] { m_view->renameCurrentEntry(); }),
           add("delete", tr("Delete"), [this] { askToDelete(); })};
    row->addStretch();

    auto* files = new QMenu(this);
    files->addAction(tr("Import a replay…"), this, &LeaderboardPage::importRequested)
        ->setObjectName("importReplay");
    const auto addForEntry = [&](const char* name, const QString& text, const auto& take) {
        m_entryActions.push_back(withName(name, files->addAction(text, this, [this, take] {
            if (const Entry* entry = m_view->currentEntry())
                take(*entry);
        })));
    };
    addForEntry("exportReplay", tr("Export this replay…"),
                [this](const Entry& entry) { emit replayExportRequested(entry, game()); });
    addForEntry("copyReplay", tr("Copy this replay as a code"),
                [this](const Entry& entry) { emit codeRequested(entry); });
    files->addAction(tr("Export all scores as CSV…"), this, &LeaderboardPage::csvRequested)
        ->setObjectName("exportCsv");
    add("files", tr("Import and export"), [] {})->setMenu(files);
    add("back", tr("Back"), [this] { emit backRequested(); });
    return row;
}

} // namespace quarters
