#include "app/features/editing/PresetBar.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMenu>

#include <algorithm>

namespace quarters {

PresetBar::PresetBar(Shell& shell, OpenPreset& open, PresetCommands& commands)
    : m_shell(shell)
    , m_open(open)
    , m_commands(commands)
    , m_new(withName("new", makeButton(tr("New…"))))
    , m_save(withName("save", makeButton(tr("Save"))))
    , m_undo(makeToolButton(this, "undo", Glyph::Undo, tr("Undo"), QKeySequence::Undo))
    , m_redo(makeToolButton(this, "redo", Glyph::Redo, tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z))
{
    layOutColumn(this, 5, {createChoices(), createSaving(), createState()});
    orderTabsByLayout(this);

    connect(&open, &OpenPreset::entryChanged, this, &PresetBar::showEntry);
    connect(&open, &OpenPreset::documentChanged, this, &PresetBar::showEdits);
    connect(&m_presetCache, &PresetCache::listChanged, this, [this](const GameDefinition& game) {
        if (&game == &m_open.game())
            listPresets();
    });
    showEntry();
}

QLayout* PresetBar::createChoices()
{
    m_games->setAccessibleName(tr("Game"));
    for (const GameDefinition* game : m_services.games)
        m_games->addItem(translated(game->title));
    m_presets->setAccessibleName(tr("Preset"));
    m_presets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_presets->setMinimumContentsLength(6);
    m_presets->setMaxVisibleItems(20);
    makeFormInput(m_games);
    makeFormInput(m_presets);
    connect(m_games, &QComboBox::activated, this, &PresetBar::chooseGame);
    connect(m_presets, &QComboBox::activated, this, &PresetBar::choosePreset);
    connect(m_presets, &ListBox::aboutToOpen, this, &PresetBar::refreshPresets);

    QToolButton* more = makeToolButton(this, "presetMenu", Glyph::More, tr("Preset menu"));
    connect(more, &QToolButton::triggered, this, [more, menu = createMenu()] { popUpUnder(*more, *menu); });
    QToolButton* close = makeToolButton(this, "closeEditor", Glyph::Close, tr("Close the editor"));
    connect(close, &QToolButton::triggered, this, &PresetBar::closeWanted);
    return makeRow({m_games, {m_presets, 1}, more, close});
}

QLayout* PresetBar::createSaving()
{
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_save, &QPushButton::clicked, &m_commands.saver(), &PresetSaver::save);
    connect(m_new, &QPushButton::clicked, &m_commands, &PresetCommands::create);

    m_redo->defaultAction()->setShortcuts({m_redo->defaultAction()->shortcut(), Qt::CTRL | Qt::Key_Y});
    m_undo->defaultAction()->setShortcutContext(Qt::WindowShortcut);
    m_redo->defaultAction()->setShortcutContext(Qt::WindowShortcut);
    connect(m_undo, &QToolButton::triggered, this, [this] { m_open.document().history().undo(); });
    connect(m_redo, &QToolButton::triggered, this, [this] { m_open.document().history().redo(); });
    return makeRow({m_new, m_save, spareRoom, m_undo, m_redo});
}

QLayout* PresetBar::createState()
{
    QBoxLayout* row = makeRow({{m_state, 1}});
    for (QAction* command : m_shell.commands(Shell::Place::InEditor)) {
        QToolButton* button = makeToolButton(this, command->objectName(), Glyph::Add, command->iconText());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize(zoomed(QSize(14, 14)));
        connect(button, &QToolButton::triggered, this, [this, command] {
            if (m_commands.exporter().isFitToShare() && m_commands.saver().storeForUse())
                command->trigger();
        });
        row->addWidget(button);
    }
    return row;
}

QMenu* PresetBar::createMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& name, const QString& text, auto& doer, auto command,
                         const QKeySequence& key = {}) {
        QAction* action = withName(name, menu->addAction(text, key, &doer, command));
        addAction(action); // The key then works while the menu is closed.
        return action;
    };
    PresetSaver& saver = m_commands.saver();
    PresetExporter& exporter = m_commands.exporter();
    add("newPreset", tr("&New…"), m_commands, &PresetCommands::create, QKeySequence::New);
    add("savePreset", tr("&Save"), saver, &PresetSaver::save, QKeySequence::Save);
    add("savePresetAs", tr("Save &as…"), saver, &PresetSaver::saveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    add("duplicatePreset", tr("D&uplicate"), saver, &PresetSaver::duplicate);
    QAction* rename = add("renamePreset", tr("&Rename…"), saver, &PresetSaver::rename);
    menu->addSeparator();
    add("importPreset", tr("&Import…"), m_commands, &PresetCommands::importFile);
    add("exportPreset", tr("&Export…"), exporter, &PresetExporter::exportFile);
    add("copyPreset", tr("&Copy as a code"), exporter, &PresetExporter::copyAsCode);
    menu->addSeparator();
    QAction* remove = add("deletePreset", tr("&Delete"), m_commands, &PresetCommands::remove);
    QMenu* deleted = withName("deletedPresets", menu->addMenu(tr("Res&tore a deleted preset")));

    connect(menu, &QMenu::aboutToShow, this, [this, rename, remove, deleted] {
        const bool isUsers = m_commands.store().isUsers(m_open.game(), m_open.entry());
        rename->setEnabled(isUsers);
        remove->setEnabled(isUsers);
        listDeleted(deleted);
    });
    return menu;
}

void PresetBar::listDeleted(QMenu* menu)
{
    menu->clear();
    for (const PresetEntry& entry : m_commands.store().deleted(m_open.game())) {
        QString title = fontMetrics().elidedText(entry.title().simplified(), Qt::ElideRight, 400);
        menu->addAction(title.replace(u'&', QStringLiteral("&&")), this,
                        [this, entry] { m_commands.restore(entry); });
    }
    menu->setEnabled(!menu->isEmpty());
}

void PresetBar::chooseGame(int index)
{
    if (const GameDefinition& game = *m_services.games[index]; &game != &m_open.game()) {
        const PresetEntry last = m_services.selection.lastChosen(game);
        m_commands.choose(game, last.canBeEdited() ? last : PresetEntry(m_presetCache.known(game).front()));
    }
    showEntry();
}

void PresetBar::choosePreset(int index)
{
    // The entry is copied, because the list may be replaced while a question is open.
    if (const PresetEntries& entries = m_presetCache.known(m_open.game()); index < std::ssize(entries))
        m_commands.chooseListed(PresetEntry(entries[index]));
    showEntry();
}

void PresetBar::refreshPresets()
{
    m_presetCache.refresh(m_open.game());
}

void PresetBar::listPresets()
{
    const PresetEntries& entries = m_presetCache.known(m_open.game());
    QStringList items;
    for (const PresetEntry& entry : entries)
        items << entry.markedTitle();
    const auto current = std::ranges::find(entries, m_open.entry().path, &PresetEntry::path);
    if (current == entries.end())
        items << m_open.entry().title(); // Its file has gone, lies elsewhere, or is yet to be listed.
    m_presets->clear();
    m_presets->addItems(items);
    m_presets->setCurrentIndex(static_cast<int>(current - entries.begin()));
}

void PresetBar::showEntry()
{
    const auto game = std::ranges::find(m_services.games, &m_open.game());
    m_games->setCurrentIndex(static_cast<int>(game - m_services.games.begin()));
    listPresets();
    refreshPresets();

    const QUndoStack* history = &m_open.document().history();
    connect(history, &QUndoStack::indexChanged, this, &PresetBar::showEdits, Qt::UniqueConnection);
    showEdits();
}

void PresetBar::showEdits()
{
    RulesDocument& document = m_open.document();
    const bool isModified = document.isModified();
    const PresetEntry& entry = m_open.entry();
    m_save->setEnabled(isModified || entry.isNew());
    m_undo->defaultAction()->setEnabled(document.history().canUndo());
    m_redo->defaultAction()->setEnabled(document.history().canRedo());
    if (entry.builtIn)
        m_state->setText(isModified ? tr("Unsaved copy") : tr("Built in"));
    else if (entry.isOfPack)
        m_state->setText(isModified ? tr("Unsaved copy") : tr("From a pack"));
    else
        m_state->setText(isModified || entry.isNew() ? tr("Unsaved") : tr("Saved"));
}

} // namespace quarters
