#include "editor/kinds/ThingsPane.h"

#include "editor/document/DeletionQuestion.h"
#include "editor/kinds/KindCard.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/PictureList.h"
#include "editor/shared/widgets/Widgets.h"

#include <QEvent>
#include <QScrollArea>

namespace quarters {

ThingsPane::ThingsPane(RulesDocument& document, LevelCursor& cursor, const GameArt& art)
    : m_document(document)
    , m_cursor(cursor)
    , m_art(art)
    , m_kind(document, cursor)
    , m_list(withName("kinds", new PictureList({.picture = {26, 26}, .width = 68, .mostRows = 2})))
    , m_card(new KindCard(m_kind, art))
    , m_cardArea(new QScrollArea)
    , m_hint(withName("kindsHint", makeRemark(TextRole::Muted)))
{
    setObjectName("thingsPane");
    m_list->setAccessibleName(tr("The things of this level"));
    m_cardArea->setWidget(m_card);
    m_cardArea->setWidgetResizable(true);
    m_cardArea->setFrameShape(QFrame::NoFrame);
    m_cardArea->setFocusPolicy(Qt::NoFocus);
    m_cardArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setAlignment(Qt::AlignTop);
    layOutColumn(this, 6, {createCommands(), m_list, {m_cardArea, 1}, {m_hint, 1}}, {0, 4, 0, 0});
    orderTabsByLayout(this);

    connect(m_list, &PictureList::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_cursor.setKind(ownNames(m_document.schema(), m_document.values(), NameOf::Kind).at(row));
    });
    connect(&m_kind, &ChosenKind::changed, this, &ThingsPane::refresh);
    refresh();
}

QLayout* ThingsPane::createCommands()
{
    m_new = makeToolButton(this, "newKind", Glyph::Add, tr("New thing"));
    m_paint = makeToolButton(this, "paintKind", Glyph::Pencil, tr("Paint it"));
    m_copy = makeToolButton(this, "copyKind", Glyph::Duplicate, tr("Duplicate"), Qt::CTRL | Qt::Key_D);
    m_delete = makeToolButton(this, "deleteKind", Glyph::Remove, tr("Delete"));
    for (QToolButton* button : {m_new, m_paint, m_copy, m_delete}) {
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFont(scaledFont(button->font(), 0.85));
    }
    QAction* deleteKey = m_list->addAction({}, QKeySequence::Delete, m_delete, &QToolButton::click);
    deleteKey->setShortcutContext(Qt::WidgetShortcut);

    connect(m_new, &QToolButton::triggered, this, &ThingsPane::create);
    connect(m_paint, &QToolButton::triggered, this,
            [this] { m_cursor.askToPaint({{.kind = m_cursor.kind()}}); });
    connect(m_copy, &QToolButton::triggered, this, &ThingsPane::copy);
    connect(m_delete, &QToolButton::triggered, this, &ThingsPane::remove);
    QBoxLayout* row = makeRow({m_new, m_paint, spareRoom, m_copy, m_delete});
    row->setSpacing(0);
    return row;
}

void ThingsPane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
}

/// Whoever opens the pane wants to see a card.
void ThingsPane::showEvent(QShowEvent* /*event*/)
{
    if (m_cursor.kind().empty() && m_list->count() > 0)
        m_list->setCurrentRow(0);
}

void ThingsPane::refresh()
{
    const std::vector<std::string> names = ownNames(m_document.schema(), m_document.values(), NameOf::Kind);
    {
        // The items are kept, because the one that is being clicked must outlast the click.
        const QSignalBlocker quietly(m_list);
        m_list->keepFirst(static_cast<int>(names.size()));
        for (int row = 0; const std::string& name : names) {
            m_list->put(row++, m_art.kind(m_document, name, m_list->picturePixels()),
                        QString::fromStdString(name).simplified());
        }
        m_list->setCurrentRow(m_kind.index().value_or(-1));
    }
    const bool isChosen = m_kind.index().has_value();
    const bool hasRoom = std::ssize(names) < logic::maxKinds;
    m_list->setVisible(!names.empty());
    setFocusProxy(names.empty() ? static_cast<QWidget*>(m_new) : m_list);
    m_cardArea->setVisible(isChosen);
    m_hint->setVisible(!isChosen);
    m_hint->setText(
        names.empty()
            ? tr("This level has no things yet. Choose a part beside the level, or make a new thing.")
            : tr("Choose a thing to see and change what it does."));
    m_new->defaultAction()->setEnabled(hasRoom);
    m_new->setToolTip(hasRoom ? QString()
                              : tr("A level can have at most %1 kinds of thing.").arg(logic::maxKinds));
    m_paint->defaultAction()->setEnabled(isChosen);
    m_copy->defaultAction()->setEnabled(isChosen && hasRoom);
    m_delete->defaultAction()->setEnabled(isChosen);
}

void ThingsPane::create()
{
    m_kind.add(tr("thing").toStdString(), {});
    m_card->editName();
}

void ThingsPane::copy()
{
    m_kind.add(m_cursor.kind(), m_kind.record());
    m_card->editName();
}

void ThingsPane::remove()
{
    if (const QString question = deletionQuestion(m_document, NameOf::Kind, m_cursor.kind());
        question.isEmpty())
        m_kind.remove();
    else
        askToConfirm(*this, question, tr("Delete"), [this] { m_kind.remove(); });
}

} // namespace quarters
