#include "app/features/preferences/KeyTable.h"

#include "app/ui/input/Gamepads.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

namespace {

QString padButtonsFor(const Button& button)
{
    QStringList labels;
    for (const Control control : button.controls)
        labels << labelOf(padButtonOf(control));
    return labels.join(u"  ");
}

} // namespace

KeyTable::KeyTable(Services& services, const GameDefinition& game, int player, int players)
    : m_services(services)
    , m_game(game)
    , m_player(player)
    , m_players(players)
    , m_warnings(makeLabel({}, TextRole::Problem))
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    int column = 0;
    for (const QString& heading : {tr("Action"), tr("Key"), tr("Second key"), tr("Gamepad")}) {
        grid->addWidget(makeLabel(heading, TextRole::Caption), 0, column,
                        column > 0 ? Qt::AlignHCenter : Qt::AlignLeft);
        ++column;
    }
    for (const Button& button : game.buttons) {
        if (!button.controls.empty())
            addRow(grid, button);
    }

    m_warnings->setObjectName("conflicts");
    m_warnings->setWordWrap(true);
    QLabel* help = makeLabel(tr("Choose a key to change it. Delete removes a second key."), TextRole::Muted);
    help->setWordWrap(true);
    QPushButton* reset = makeButton(tr("Reset keys"));
    reset->setObjectName("resetKeys");
    connect(reset, &QPushButton::clicked, this,
            [this] { m_services.input.bindings().reset(m_game, m_player); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(help, 1);
    footer->addWidget(reset);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(grid);
    layout->addWidget(m_warnings);
    layout->addLayout(footer);

    refresh();
    connect(&services.input, &LocalInput::hintsChanged, this, &KeyTable::refresh);
    connect(&services.settings, &Settings::changed, this, &KeyTable::refresh); // Options decide the buttons.
}

void KeyTable::addRow(QGridLayout* grid, const Button& button)
{
    const int line = grid->rowCount();
    const QString action = translated(button.label);
    Row row{.button = &button,
            .label = makeLabel(action),
            .pad = makeLabel(padButtonsFor(button), TextRole::Muted)};
    grid->addWidget(row.label, line, 0);
    grid->addWidget(row.pad, line, 1 + KeyBindings::mostKeys, Qt::AlignHCenter);
    KeyBindings& bindings = m_services.input.bindings();
    for (int slot = 0; slot < KeyBindings::mostKeys; ++slot) {
        auto* key = row.keys[slot] = new KeyButton;
        key->setObjectName(QString::fromStdString(button.key) + QString::number(slot + 1));
        key->setAccessibleName(action + ", " + (slot == 0 ? tr("Key") : tr("Second key")));
        connect(key, &KeyButton::keyChosen, this, [this, &bindings, &button, slot](PhysicalKey chosen) {
            bindings.bind(m_game, m_player, button, slot, chosen);
        });
        connect(key, &KeyButton::cleared, this,
                [this, &bindings, &button, slot] { bindings.unbind(m_game, m_player, button, slot); });
        grid->addWidget(key, line, 1 + slot);
    }
    m_rows.push_back(row);
}

void KeyTable::refresh()
{
    Seating seating{.game = &m_game};
    for (int player = 0; player < m_players; ++player)
        seating.places.push_back({player, player, m_services.settings.options(m_game, player)});

    QStringList warnings;
    for (const Row& row : m_rows) {
        const bool isInUse = seating.places[m_player].has(*row.button);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.keys[0], row.keys[1], row.pad})
            widget->setVisible(isInUse);
        if (!isInUse)
            continue;
        const auto bound = m_services.input.bindings().keys(m_game, m_player, *row.button);
        for (KeyButton* key : row.keys)
            key->showKey({}, false);
        for (std::size_t slot = 0; slot < bound.size(); ++slot) {
            const QString warning = warningFor(bound[slot], seating);
            row.keys[slot]->showKey(m_services.input.keyNames().of(bound[slot]), !warning.isEmpty());
            if (!warning.isEmpty() && !warnings.contains(warning))
                warnings << warning;
        }
    }
    m_warnings->setText(warnings.join(u'\n'));
    m_warnings->setVisible(!warnings.isEmpty());
}

QString KeyTable::warningFor(PhysicalKey key, const Seating& seating) const
{
    QStringList actions;
    for (const KeyBindings::Use& use : m_services.input.bindings().usesOf(key, seating)) {
        if (use.keySet != m_player && !use.button->rules.empty()) // An optional button gives up a shared key.
            continue;
        if (use.button->asksForHint) // It gives way to any other use of its key.
            continue;
        const QString action = translated(use.button->label);
        actions << (use.keySet == m_player ? action : tr("%1 (player %2)").arg(action).arg(use.keySet + 1));
    }
    const KeyNames& names = m_services.input.keyNames();
    if (actions.size() > 1)
        return tr("%1 does more than one thing: %2.").arg(names.of(key), actions.join(u", "));

    const std::map<Qt::Key, QString> windowKeys{{names.placeOf(Qt::Key_P), tr("Pause")},
                                                {names.placeOf(Qt::Key_R), tr("Restart")},
                                                {names.placeOf(Qt::Key_M), tr("Mute")}};
    if (windowKeys.contains(key.cap))
        return tr("In this game, %1 no longer works as “%2”.").arg(names.of(key), windowKeys.at(key.cap));
    return {};
}

} // namespace quarters
