#include "app/features/preferences/BindingTable.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

BindingTable::BindingTable(Services& services, const GameDefinition& game, int player)
    : m_services(services)
    , m_game(game)
    , m_player(player)
    , m_warnings(withName("conflicts", makeRemark(TextRole::Problem)))
{
}

void BindingTable::build(const Wording& wording)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->addWidget(makeLabel(tr("Action"), TextRole::Caption), 0, 0, Qt::AlignLeft);
    for (int slot = 0; slot < bindingSlots; ++slot)
        grid->addWidget(makeLabel(wording.headings[slot], TextRole::Caption), 0, 1 + slot, Qt::AlignHCenter);
    for (const Button& button : m_game.buttons) {
        if (!button.controls.empty())
            addRow(grid, button, wording);
    }

    QPushButton* resetAll = withName(wording.resetName, makeButton(wording.reset));
    connect(resetAll, &QPushButton::clicked, this, &BindingTable::reset);
    layOutColumn(this, 10,
                 {grid, m_warnings, makeRow({{makeRemark(TextRole::Muted, wording.help), 1}, resetAll})});

    refresh();
    connect(&input(), &LocalInput::hintsChanged, this, &BindingTable::refresh);
    connect(&m_services.settings, &Settings::changed, this,
            &BindingTable::refresh); // Options decide the rows.
}

QLabel* BindingTable::addNote(const QString& text)
{
    QLabel* note = makeRemark(TextRole::Muted, text);
    layout()->addWidget(note);
    return note;
}

void BindingTable::addRow(QGridLayout* grid, const Button& button, const Wording& wording)
{
    const int line = grid->rowCount();
    const QString action = translated(button.label);
    Row row{.button = &button, .label = makeLabel(action)};
    grid->addWidget(row.label, line, 0);
    for (int slot = 0; slot < bindingSlots; ++slot) {
        BindingSlot* place = row.places[slot] = makeSlot(button, slot);
        place->setObjectName(QString::fromStdString(button.key) + QString::number(slot + 1));
        place->setAccessibleName(action + ", " + wording.headings[slot]);
        connect(place, &BindingSlot::cleared, this, [this, &button, slot] { unbind(button, slot); });
        grid->addWidget(place, line, 1 + slot);
    }
    m_rows.push_back(row);
}

Seating BindingTable::seatingOf(int players) const
{
    Seating seating{.game = &m_game};
    for (int seat = 0; seat < players; ++seat)
        seating.places.push_back({seat, seat, m_services.settings.options(m_game, seat)});
    return seating;
}

void BindingTable::refresh()
{
    const Seating::Place own{.options = m_services.settings.options(m_game, m_player)};
    QStringList warnings;
    for (const Row& row : m_rows) {
        const bool isInUse = own.has(*row.button);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.places[0], row.places[1]})
            widget->setVisible(isInUse);
        if (!isInUse)
            continue;
        std::vector<BindingSlot::Content> contents = contentsOf(*row.button);
        contents.resize(bindingSlots);
        for (int slot = 0; slot < bindingSlots; ++slot) {
            row.places[slot]->setContent(contents[slot]);
            warnings << contents[slot].warning;
        }
    }
    warnings.removeAll(QString());
    warnings.removeDuplicates();
    m_warnings->setText(warnings.join(u'\n'));
    m_warnings->setVisible(!warnings.isEmpty());
}

QString BindingTable::clashAmong(const QString& name, const std::vector<KeyBindings::Use>& uses) const
{
    QStringList actions;
    for (const KeyBindings::Use& use : uses) {
        if (use.keySet != m_player && !use.button->rules.empty()) // An optional button gives up a shared key.
            continue;
        if (use.button->asksForHint) // It gives way to any other use of its key.
            continue;
        const QString action = translated(use.button->label);
        actions << (use.keySet == m_player ? action : tr("%1 (player %2)").arg(action).arg(use.keySet + 1));
    }
    return actions.size() > 1 ? tr("%1 does more than one thing: %2.").arg(name, actions.join(u", "))
                              : QString();
}

} // namespace quarters
