#include "app/features/preferences/GameSection.h"

#include "app/features/preferences/Choices.h"
#include "app/features/preferences/KeyTable.h"
#include "app/features/preferences/PadTable.h"
#include "editor/form/RulesForm.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QLineEdit>

namespace quarters {

GameSection::GameSection(Services& services, const GameDefinition& game) : m_services(services), m_game(game)
{
    QLabel* title = makeLabel(translated(game.title), TextRole::Heading);
    title->setForegroundRole(QPalette::Link);
    title->setMinimumHeight(zoomed(30));
    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    auto* pages = new QStackedWidget;
    const int players = countPlayers();
    for (int player = 0; player < players; ++player)
        pages->addWidget(makePlayerPage(player, players));
    if (players > 1) {
        auto* choices = new Choices(QBoxLayout::LeftToRight, tr("Players"));
        for (int player = 1; player <= players; ++player)
            choices->add(tr("Player %1").arg(player), QStringLiteral("player%1").arg(player));
        choices->choose(0);
        connect(choices, &Choices::chosen, pages, &QStackedWidget::setCurrentIndex);
        header->addWidget(choices);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(header);
    column->addWidget(pages, 1);
    if (game.botProtocol != nullptr)
        column->addLayout(makeBotRow());
}

QLayout* GameSection::makeBotRow()
{
    const QString caption = translated(m_game.player(outsideKey).label);
    auto* command
        = withName("botCommand", new QLineEdit(m_services.settings.get(Settings::botCommand(m_game))));
    command->setAccessibleName(caption);
    command->setPlaceholderText(tr("A command, to offer it for the seats in free play"));
    connect(command, &QLineEdit::textEdited, this, [this](const QString& typed) {
        m_services.settings.set(Settings::botCommand(m_game), typed.trimmed());
    });
    return makeRow({makeLabel(caption), {command, 1}});
}

int GameSection::countPlayers() const
{
    int players = 1;
    PresetCache& presetCache = m_services.selection.presetCache();
    presetCache.refresh(m_game);
    for (const PresetEntry& entry : presetCache.known(m_game)) {
        if (!entry.problems.empty())
            continue;
        if (entry.format.kind != MatchKind::TakeTurns)
            players = std::max(players, entry.format.seats);
    }
    return std::min(players, KeyBindings::defaultSets);
}

QWidget* GameSection::makePlayerPage(int player, int players)
{
    auto* page = new QWidget;
    page->setObjectName(QStringLiteral("playerPage%1").arg(player + 1));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 6, 0, 0);
    // One who plays alone need not keep clear of keys that only a party uses.
    auto* keys = new KeyTable(m_services, m_game, player,
                              std::max(player + 1, m_game.format(m_game.rules.defaults()).seats));
    if (players > 1)
        keys->addNote(tr("People who share the keyboard each get the keys on the side where they start."));
    if (player == 0) {
        addDevices(column, keys);
    } else {
        keys->addNote(
            tr("A gamepad has the buttons that its person chose as player 1 of their own profile."));
        column->addWidget(keys);
    }
    if (!m_game.options.rules.empty()) {
        auto* options = new RulesDocument(m_game.options, page);
        options->open(m_services.settings.options(m_game, player));
        options->setSaved(Settings::initialOptions(m_game));
        connect(options, &RulesDocument::changed, this, [this, options, player] {
            if (options->problems().empty())
                m_services.settings.setOptions(m_game, player, options->values());
        });
        column->addSpacing(10);
        if (m_game.options.rules.front().group.isEmpty()) // Otherwise the form has a heading.
            column->addWidget(makeLabel(tr("Options"), TextRole::Caption));
        column->addWidget(new RulesForm(*options));
        column->addWidget(makeLabel(tr("Options apply from the next game."), TextRole::Muted));
    }
    column->addStretch(1);
    return page;
}

/// One table shows at a time, since the smallest window has no room for both.
void GameSection::addDevices(QBoxLayout* column, QWidget* keys)
{
    auto* devices = new Choices(QBoxLayout::LeftToRight, tr("Device"));
    devices->add(tr("Keyboard"), "keyboard");
    devices->add(tr("Gamepad"), "gamepad");
    auto* padButtons = new PadTable(m_services, m_game);
    column->addWidget(devices, 0, Qt::AlignLeft);
    column->addSpacing(6);
    column->addWidget(keys);
    column->addWidget(padButtons);
    connect(devices, &Choices::chosen, this, [keys, padButtons](int device) {
        keys->setVisible(device == 0);
        padButtons->setVisible(device == 1);
    });
    devices->choose(m_services.input.isAnyPadInUse() ? 1 : 0);
}

} // namespace quarters
