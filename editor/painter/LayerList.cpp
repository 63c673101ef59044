#include "editor/painter/LayerList.h"

#include "editor/document/DeletionQuestion.h"
#include "editor/document/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/PictureList.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include <algorithm>

namespace quarters {

namespace {

/// Its rows are equally high, and the chosen one is marked as in the lists of pictures above it.
class LayerRowPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + zoomed(7)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        PictureList::paintBackground(*painter, option);
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        plain.rect.adjust(zoomed(3), 0, 0, 0);
        QStyledItemDelegate::paint(painter, plain, index);
    }
};

} // namespace

LayerList::LayerList(DrawingEditor& editor) : m_editor(editor)
{
    QToolButton* addButton = makeToolButton(this, "addLayer", Glyph::Add, tr("Add a layer"), Qt::Key_Insert);
    m_add = addButton->defaultAction();
    connect(m_add, &QAction::triggered, this, &LayerList::add);
    QToolButton* more
        = makeToolButton(this, "layerMenu", Glyph::More, tr("Rename, move or delete the layer"));
    QMenu* menu = createMenu();
    connect(more, &QToolButton::triggered, this, [more, menu] { popUpUnder(*more, *menu); });
    m_forOneLayer << more->defaultAction();

    withName("layerList", m_list)->setAccessibleName(tr("Layers"));
    m_list->setItemDelegate(new LayerRowPainter(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint place) { menu->popup(m_list->mapToGlobal(place)); });
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_cursor.setLayer(row > 0 ? m_rows[row - 1].name : std::string()); });
    connect(m_list, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { followItem(*item); });
    // The list shrinks when the check box or the timeline comes, and the chosen layer must stay in sight.
    connect(
        m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { m_list->scrollTo(m_list->currentIndex()); }, Qt::QueuedConnection);
    withName("layerIsLater", m_later)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_later, &QCheckBox::clicked, this, &LayerList::setLater);

    QBoxLayout* heading = makeRow({{makeLabel(tr("Layers"), TextRole::Caption), 1}, addButton, more});
    heading->setSpacing(0);
    layOutColumn(this, 2, {heading, {m_list, 1}, m_later});
    connect(&editor, &DrawingEditor::changed, this, &LayerList::refresh);
    fill();
    refresh();
}

QMenu* LayerList::createMenu()
{
    auto* menu = new QMenu(this);
    const auto add
        = [&](const char* name, const QString& text, const QKeySequence& key, const auto& command) {
              QAction* action = withName(name, menu->addAction(text, key, this, command));
              action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
              addAction(action); // The key then works while the menu is closed.
              m_forOneLayer << action;
              return action;
          };
    add("renameLayer", tr("Rename"), Qt::Key_F2, [this] { m_list->editItem(m_list->currentItem()); });
    m_up = add("layerUp", tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { moveBy(-1); });
    m_down = add("layerDown", tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { moveBy(1); });
    add("deleteLayer", tr("Delete"), Qt::Key_Delete, [this] { askToDelete(); });
    return menu;
}

std::vector<LayerList::Row> LayerList::wantedRows() const
{
    std::vector<Row> rows;
    for (const Record& layer : m_document.records("layers")) {
        const auto name = valueOr(layer, "name", std::string());
        rows.push_back(
            {name, m_editor.isHidden(name), valueOr(layer, "later", false), wavesOfLayer(m_document, name)});
    }
    return rows;
}

/// The items are kept, because one of them may be in the middle of reporting its change.
void LayerList::fill()
{
    const QSignalBlocker silent(m_list);
    while (m_list->count() > std::ssize(m_rows) + 1)
        delete m_list->takeItem(m_list->count() - 1);
    while (m_list->count() < std::ssize(m_rows) + 1)
        m_list->addItem(tr("Whole level"));
    m_list->item(0)->setToolTip(
        tr("Shows all that is there at the start. What you paint finds a layer by itself."));
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[index];
        const bool isLater = row.isLater || !row.waves.empty();
        QListWidgetItem* item = m_list->item(index + 1);
        item->setText(QString::fromStdString(row.name));
        item->setFlags(item->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
        item->setCheckState(row.isHidden ? Qt::Unchecked : Qt::Checked);
        QFont font;
        font.setItalic(isLater);
        item->setFont(font);
        const QString arrival = isLater ? tr("It arrives later.") : tr("It is there at the start.");
        item->setData(Qt::AccessibleDescriptionRole, arrival);
        item->setToolTip(Qt::convertFromPlainText(
            QStringList{item->text(), arrival, tr("Untick it to hide it while you paint.")}.join(u'\n'),
            Qt::WhiteSpaceNormal));
    }
}

void LayerList::refresh()
{
    if (std::vector<Row> rows = wantedRows(); rows != m_rows) {
        m_rows = std::move(rows);
        fill();
    }
    const int current = m_editor.context().layering.current;
    const QSignalBlocker silent(m_list);
    m_list->setCurrentRow(current);
    for (QAction* action : std::as_const(m_forOneLayer))
        action->setEnabled(current != groundLayer);
    m_up->setEnabled(current > 1);
    m_down->setEnabled(current != groundLayer && current < std::ssize(m_rows));
    m_add->setEnabled(std::ssize(m_rows) < logic::maxLayers);

    m_later->setVisible(current != groundLayer);
    if (current == groundLayer)
        return;
    const Row& row = m_rows[current - 1];
    m_later->setEnabled(row.waves.empty());
    m_later->setChecked(row.isLater || !row.waves.empty());
    m_later->setText(row.waves.empty() ? tr("Arrives later") : tr("With wave %1").arg(row.waves.front() + 1));
    m_later->setToolTip(tr("Such a layer waits until a sentence places it, or its wave comes."));
}

void LayerList::add()
{
    RuleValues values = m_document.values();
    if (const auto name = addNamed(m_document.schema(), values, NameOf::Layer, newLayerName())) {
        m_document.setSome(std::move(values));
        m_cursor.setLayer(*name);
    }
}

void LayerList::followItem(const QListWidgetItem& item)
{
    const Row row = m_rows.at(m_list->row(&item) - 1);
    if (const bool isHidden = item.checkState() == Qt::Unchecked; isHidden != row.isHidden) {
        if (isHidden && row.name == m_cursor.layer())
            m_cursor.setLayer({});
        m_editor.setHidden(row.name, isHidden);
    } else {
        rename(row.name, item.text().simplified().toStdString());
    }
    fill();
}

void LayerList::rename(const std::string& name, const std::string& newName)
{
    if (newName == name)
        return;
    RuleValues values = m_document.values();
    if (const Text reason = whyNotFree(m_document.schema(), values, NameOf::Layer, newName);
        !reason.isEmpty()) {
        emit m_editor.remarked(translated(reason));
        return;
    }
    renameEverywhere(m_document.schema(), values, NameOf::Layer, name, newName);
    m_editor.setHidden(newName, m_editor.isHidden(name));
    m_document.setSome(std::move(values));
}

void LayerList::setLater(bool isLater)
{
    Records layers = m_document.records("layers");
    RuleValues& fields = layers.at(currentIndex()).fields;
    if (isLater)
        fields["later"] = true;
    else
        fields.erase("later");
    m_document.setSome({{"layers", layers}});
}

void LayerList::moveBy(int places)
{
    Records layers = m_document.records("layers");
    std::swap(layers.at(currentIndex()), layers.at(currentIndex() + places));
    m_document.setSome({{"layers", layers}});
}

void LayerList::askToDelete()
{
    const std::string name = m_cursor.layer();
    const auto remove = [this, name] {
        RuleValues values = m_document.values();
        deleteEverywhere(m_document.schema(), values, NameOf::Layer, name);
        m_editor.setHidden(name, false);
        m_document.setSome(std::move(values));
    };
    if (const QString question = deletionQuestion(m_document, NameOf::Layer, name); question.isEmpty())
        remove();
    else
        askToConfirm(*this, question, tr("Delete"), remove);
}

} // namespace quarters
