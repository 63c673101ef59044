#include "editor/table/TableView.h"

#include "editor/document/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/table/TableModel.h"
#include "gamecore/base/Words.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QStyledItemDelegate>

#include <algorithm>

namespace quarters {

namespace {

bool isEnterPress(const QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event)->key() : 0;
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

class NumberDelegate final : public QStyledItemDelegate {
public:
    NumberDelegate(const Rule& rule, QObject* parent) : QStyledItemDelegate(parent), m_rule(rule) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* box = new NumberBox(m_rule.columns[index.column()], parent);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setAlignment(Qt::AlignRight);
        box->setFrame(false);
        return box;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        static_cast<NumberBox*>(editor)->interpretText();
        QStyledItemDelegate::setModelData(editor, model, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Right;
    }

    bool eventFilter(QObject* editor, QEvent* event) override
    {
        auto* box = qobject_cast<NumberBox*>(editor);
        if (box != nullptr && (announcesCommand(event) || isEnterPress(event)))
            emit commitData(box);
        if (box != nullptr && isEnterPress(event)) {
            // Qt closes the editor only later, when a quick typist's next digit has already gone into it.
            emit closeEditor(box, SubmitModelCache);
            return true;
        }
        return QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    const Rule& m_rule;
};

} // namespace

TableView::TableView(RulesDocument& document, const Rule& rule, QWidget* parent)
    : QTableView(parent)
    , m_document(document)
    , m_rule(rule)
{
    setModel(new TableModel(document, rule, this));
    setItemDelegate(new NumberDelegate(rule, this));
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, &document, &RulesDocument::endGesture);
    connect(model(), &QAbstractItemModel::dataChanged, this, [this, &document, &rule] {
        // Every stroke in a painter changes the document, and measuring each cell would slow it down.
        if (const auto& table = document.value<Table>(rule); std::exchange(m_fitted, table) != table)
            fitColumns();
        showLayersIfAny();
    });
    connect(this, &QTableView::entered, this, [this](const QModelIndex& cell) {
        if (holdsNumbers(cell.column()))
            emit columnVisited(cell.column());
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (!holdsNumbers(cell.column()))
            offerLayers(cell);
    });

    setAccessibleName(translated(rule.label));
    setMouseTracking(true);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignTop);
    horizontalHeader()->setHighlightSections(false);
    showLayersIfAny();
}

/// A row that names a missing layer keeps the column, so that it can be mended.
void TableView::showLayersIfAny()
{
    const auto column = static_cast<int>(m_rule.columns.size());
    if (!m_rule.namesLayers)
        return;
    const bool isUnneeded = m_document.records("layers").empty()
        && std::ranges::all_of(m_document.value<Table>(m_rule), &std::string::empty, &TableRow::layer);
    if (isUnneeded != isColumnHidden(column)) {
        setColumnHidden(column, isUnneeded);
        fitColumns();
    }
}

QSize TableView::sizeHint() const
{
    const int margins = fontMetrics().horizontalAdvance(u'0') * 4; // The rows' numbers and a scroll bar.
    return {neededByAll() + margins, QTableView::sizeHint().height()};
}

bool TableView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (holdsNumbers(index.column()))
        return QTableView::edit(index, trigger, event);
    const bool isByKey = trigger == EditKeyPressed || trigger == AnyKeyPressed;
    if (isByKey)
        offerLayers(index);
    return isByKey;
}

void TableView::offerLayers(const QModelIndex& cell)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const std::string& layer, QString text) {
        const QString name = QString::fromStdString(layer);
        QAction* action = menu->addAction(text.replace(u'&', QStringLiteral("&&")), this,
                                          [this, name, index = QPersistentModelIndex(cell)] {
                                              m_document.endGesture();
                                              model()->setData(index, name);
                                              m_document.endGesture();
                                          });
        action->setCheckable(true);
        action->setChecked(name == cell.data(Qt::EditRole));
    };
    offer({}, TableModel::tr("No layer"));
    for (const std::string& layer : ownNames(m_document.schema(), m_document.values(), NameOf::Layer))
        offer(layer, QString::fromStdString(excerpt(layer)).simplified());
    menu->popup(viewport()->mapToGlobal(visualRect(cell).bottomLeft()));
}

void TableView::resizeEvent(QResizeEvent* event)
{
    fitColumns();
    QTableView::resizeEvent(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (isEnterPress(event)) {
        moveDown();
        return;
    }
    if (m_isPastLastRow && event->key() == Qt::Key_Up) {
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
        return;
    }
    if (m_isPastLastRow && event->text().contains(QRegularExpression(QStringLiteral("[0-9.,]")))) {
        emit rowWanted();
        if (m_isPastLastRow) // The table is full, and the number must not overwrite its last row.
            return;
    }
    QTableView::keyPressEvent(event);
}

void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        moveDown();
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!selected.isEmpty()) {
        m_isPastLastRow = false;
        if (holdsNumbers(selected.last().right()))
            emit columnVisited(selected.last().right());
    }
}

void TableView::moveDown()
{
    if (const QModelIndex below = moveCursor(MoveDown, Qt::NoModifier);
        below.isValid() && below != currentIndex()) {
        selectionModel()->setCurrentIndex(below, QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
        m_isPastLastRow = true;
    }
}

void TableView::fitColumns()
{
    const int count = shownColumns();
    const int spare = viewport()->width() - neededByAll();
    for (int column = 0; column < count; ++column)
        setColumnWidth(column, neededBy(column) + std::max(0, spare + column) / count);
}

int TableView::neededByAll() const
{
    int width = 0;
    for (int column = 0; column < shownColumns(); ++column)
        width += neededBy(column);
    return width;
}

int TableView::neededBy(int column) const
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    int width = std::max(horizontalHeader()->sectionSizeHint(column), 7 * digit);
    for (int row = 0; row < model()->rowCount(); ++row)
        width = std::max(
            width, fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()) + digit);
    return holdsNumbers(column) ? width : width + 3 * digit; // A layer's name has an arrow beside it.
}

} // namespace quarters
