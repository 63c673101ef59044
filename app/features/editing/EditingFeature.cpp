#include "app/features/editing/EditingFeature.h"

#include "app/features/editing/DraftOffer.h"
#include "app/features/editing/Importer.h"
#include "app/features/editing/LevelCard.h"
#include "app/formats/FileKind.h"
#include "app/formats/ReplayFormat.h"

namespace quarters {

EditingFeature::EditingFeature(Shell& shell)
    : m_shell(shell)
    , m_open(shell.services().games, shell.services().settings)
    , m_commands(shell, m_open, m_art)
{
    QAction* editor
        = shell.addCommand("editor", phrase("Shell", "&Editor"),
                           {Shell::Place::ViewMenu, Shell::Place::HomeHeader}, Qt::CTRL | Qt::Key_E);
    connect(editor, &QAction::triggered, this, &EditingFeature::toggle);

    connect(&shell.services().selection, &Selection::editWanted, this, &EditingFeature::editSelected);
    m_views.setSubject([this] {
        const PresetEntry& entry = m_open.entry();
        return m_shell.services().selection.planFor(
            m_open.game(),
            entry.isUnfinished ? Preset{.rules = m_open.game().rules.defaults()} : entry.preset);
    });
    connect(&m_views, &Page::closed, this, [this] {
        m_pathInLobby = m_shell.services().selection.inFront().path;
        if (m_open.isModified())
            m_shell.notify(tr("Your changes to \"%1\" are not saved yet. They wait in the editor.")
                               .arg(m_open.entry().title()));
    });
    m_card.setSubject(
        [this] { return m_shell.services().selection.planFor(*m_onCard.game, m_onCard.entry.preset); });
    shell.addOpener([this](const Opened& opened) { return open(opened); });
    shell.addCloseGuard([this] { return m_commands.saver().settleEdits(); });
    connect(&shell, &Shell::languageChanged, &m_open, &OpenPreset::retranslate);
    connect(&shell.services().profiles, &Profiles::currentChanged, &m_open, &OpenPreset::followProfile);
    connect(&m_open, &OpenPreset::draftFailed, &shell, &Shell::notify);
    for (const auto changed : {&OpenPreset::entryChanged, &OpenPreset::documentChanged})
        connect(&m_open, changed, this, [this] { m_art.setScenery(m_open.document().notes().scenery); });
    connect(&shell, &Shell::launched, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
    connect(&shell, &Shell::pageChanged, this, &EditingFeature::offerDraftInLobby, Qt::QueuedConnection);
}

void EditingFeature::toggle()
{
    if (m_shell.isOnTop(m_views))
        m_shell.goBack();
    else
        editSelected();
}

void EditingFeature::editSelected()
{
    const Selection& selection = m_shell.services().selection;
    const PresetEntry chosen = selection.inFront();
    const PresetEntry& open = m_open.entry();
    const bool isSameLevel = chosen.path == (open.isNew() ? m_pathInLobby : open.path);
    const bool isOpenAlready = m_open.isOpen() && &selection.game() == &m_open.game() && isSameLevel
        && (m_open.isModified() || (chosen.isSameAs(open) && chosen.preset == open.preset));
    if (!isOpenAlready && !isTestPlay(m_shell.planOnScreen().origin))
        m_commands.choose(selection.game(), chosen);
    if (m_open.isOpen())
        showEditor();
}

void EditingFeature::showEditor()
{
    m_shell.showPage(m_views);
    m_shell.closePage(m_card); // The card would no longer match the edited level.
}

bool EditingFeature::open(Opened opened)
{
    if (kindOfFile(opened.text) != FileKind::Preset)
        return false;
    const bool isEditing = m_shell.isOnTop(m_views);
    opened.isForEditing = opened.isForEditing || isEditing;
    const std::optional<Import> level
        = Importer(m_shell, m_art).read(opened, *m_shell.planOnScreen().setup.game);
    if (!level)
        return true;

    const GameDefinition& game = findGame(m_shell.services().games, level->entry.preset.game);
    const bool isWholeFile = !opened.path.isEmpty() && opened.picture.isNull();
    if (!opened.isForEditing) {
        if (const std::optional<PresetEntry> kept = m_commands.saver().keep(level->entry))
            showCard(game, *kept, level->notes);
        return true;
    }
    if (isEditing && &game == &m_open.game() && !isWholeFile && !level->changes.empty())
        m_open.document().setSome(level->changes);
    else if (m_commands.saver().keepAndOpen(level->entry))
        showEditor();
    else
        return true;
    if (!level->changes.empty())
        m_views->showDrawing();
    if (!level->notes.isEmpty())
        m_shell.notify(level->notes);
    return true;
}

void EditingFeature::showCard(const GameDefinition& game, const PresetEntry& entry, const QString& notes)
{
    m_shell.closePage(m_card);
    m_card.discardWidget();
    m_onCard = {&game, entry, notes};
    m_shell.services().selection.select(game, entry);
    m_shell.services().look.setAccent(game.accent);
    m_shell.showPage(m_card);
}

QWidget* EditingFeature::makeCard()
{
    auto* card = new LevelCard(*m_onCard.game, m_onCard.entry, m_onCard.notes, m_art);
    connect(card, &LevelCard::backWanted, &m_shell, &Shell::goBack);
    connect(card, &LevelCard::editWanted, this, [this] {
        m_shell.services().selection.select(*m_onCard.game, m_onCard.entry);
        toggle();
    });
    connect(card, &LevelCard::playWanted, this, [this] {
        MatchPlan plan = *m_card.subject();
        if (Seating::of(plan).places.empty())
            plan.lineup.front().clear(); // Whoever opens a level wants to play it.
        m_shell.services().matches.play(plan);
    });
    return card;
}

/// The offer waits for the lobby, because a question in the middle of a game would spoil it.
void EditingFeature::offerDraftInLobby()
{
    if (m_shell.isVisible() && m_shell.isAtHome() && !std::exchange(m_hasOfferedDraft, true)
        && offerDraft(m_shell, m_open))
        showEditor();
}

} // namespace quarters
