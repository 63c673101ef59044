// The page's widgets and how they are wired. What it does is in PackEditor.cpp.
#include "app/features/campaign/PackEditor.h"
#include "editor/shared/widgets/Zoom.h"

#include "app/features/campaign/Sharing.h"
#include "app/store/text/Names.h"
#include "editor/shared/widgets/Layouts.h"

namespace quarters {

PackEditor::PackEditor(Shell& shell, OpenPack& open) : m_shell(shell), m_open(open)
{
    setObjectName("packWorkshop");
    m_list->setAccessibleName(tr("Levels"));
    for (const auto& [field, purpose] :
         {std::pair(m_title, tr("Title")), std::pair(m_author, tr("Author"))}) {
        field->setAccessibleName(purpose);
        field->setPlaceholderText(purpose);
        field->setMaxLength(maxNameLength);
        field->setMinimumHeight(zoomed(34));
        field->setTextMargins(6, 0, 6, 0);
        connect(field, &QLineEdit::textEdited, this,
                [this] { m_open.setNames(m_title->text(), m_author->text()); });
    }
    QBoxLayout* body = makeRow({{m_list, 1}, makeSide()});
    body->setSpacing(10);
    layOutColumn(this, 10,
                 {makeHeader(), makeRow({{m_title, 3}, {m_author, 2}}), {body, 1}, m_unsaved, makeFooter()},
                 {22, 12, 22, 12});
    orderTabsByLayout(this);
    setFocusProxy(m_list);

    connect(m_list, &CardList::chosen, this, &PackEditor::showLevel);
    connect(m_list, &CardList::doubleClicked, this, &PackEditor::prove);
    connect(&open, &OpenPack::changed, this, &PackEditor::showPack);
    connect(&open, &OpenPack::savingFailureChanged, this, &PackEditor::showSavingFailure);
    connect(&m_search, &ProofSearch::progressed, this, &PackEditor::showLevel);
    connect(&m_search, &ProofSearch::proved, &open, &OpenPack::proveBySolver);
    showPack();
    showSavingFailure();
}

QPushButton* PackEditor::makeAction(const char* name, const QString& text,
                                    const std::function<void()>& action)
{
    QPushButton* button = withName(name, makeButton(text));
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QLayout* PackEditor::makeHeader()
{
    QPushButton* drafts = withName("packDrafts", makeButton(tr("Your packs")));
    drafts->setMenu(new QMenu(drafts));
    connect(drafts->menu(), &QMenu::aboutToShow, this, [this, drafts] { listDrafts(*drafts->menu()); });
    return makeRow({makeLabel(tr("Make a pack"), TextRole::Title), spareRoom, drafts});
}

void PackEditor::listDrafts(QMenu& menu)
{
    menu.clear();
    m_open.saveNow(); // The list comes from the disk.
    Problems toldAlready;
    for (const PackListing& draft : m_open.drafts().list(toldAlready)) {
        const QString title = shownPresetName(draft.heading.name).replace(u'&', QStringLiteral("&&"));
        QAction* action
            = menu.addAction(title.isEmpty() ? tr("Untitled") : title, this, [this, path = draft.path] {
                  attemptOrTell(m_shell, [&] { m_open.open(path); });
              });
        action->setCheckable(true);
        action->setChecked(draft.path == m_open.path());
    }
    menu.addSeparator();
    withName("newPack", menu.addAction(tr("&New pack"), this, [this] {
        attemptOrTell(m_shell, [this] { m_open.startAnother(); });
    }));
    withName("discardPack", menu.addAction(tr("&Delete this pack…"), this, [this] {
        askToConfirm(*this, tr("Delete this pack? Its presets, its scores and any exported copies stay."),
                     tr("Delete"), [this] { attemptOrTell(m_shell, [this] { m_open.discard(); }); });
    }));
    withName("restoreDraft", menu.addAction(tr("&Restore a pack…"), this, &PackEditor::chooseToRestore))
        ->setEnabled(!m_open.drafts().deleted(toldAlready).empty());
}

QWidget* PackEditor::makeSide()
{
    QPushButton* addLevel = makeAction("addLevel", tr("Add a level…"), [this] { pick(); });
    QPushButton* play = makeAction("proveLevel", tr("Play to prove"), [this] { prove(); });
    QPushButton* editLevel = makeAction("editLevel", tr("Edit"), [this] { edit(); });
    QPushButton* up = makeAction("levelUp", tr("Move up"), [this] { move(-1); });
    QPushButton* down = makeAction("levelDown", tr("Move down"), [this] { move(1); });
    QPushButton* remove
        = makeAction("removeLevel", tr("Remove"), [this] { m_open.remove(m_list->currentCard()); });
    m_levelButtons = {play, editLevel, up, down, remove};
    for (const auto& [button, key] : {std::pair(addLevel, QKeySequence(Qt::CTRL | Qt::Key_N)),
                                      {up, Qt::CTRL | Qt::Key_Up},
                                      {down, Qt::CTRL | Qt::Key_Down}}) {
        button->setShortcut(key);
        button->setToolTip(key.toString(QKeySequence::NativeText));
    }
    auto* side = new Card;
    side->setFixedWidth(zoomed(400));
    layOutColumn(side, 8,
                 {addLevel, makeRow({play, editLevel}), m_solve, makeRow({up, down, remove}), m_advice,
                  m_medals, spareRoom},
                 {14, 14, 14, 14});
    return side;
}

QLayout* PackEditor::makeFooter()
{
    QPushButton* copy = makeAction("copyPack", tr("Copy as a code"), [this] {
        publish([](Shell& shell, const Pack& pack) { shell.copyAsCode(writePack(pack)); });
    });
    QPushButton* save = makeAction("exportPack", tr("Export…"), [this] { publish(exportPack); });
    return makeRow(
        {copy, save, m_state, spareRoom, makeAction("back", tr("Back"), [this] { m_shell.goBack(); })});
}

} // namespace quarters
