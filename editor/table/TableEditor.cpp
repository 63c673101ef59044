#include "editor/table/TableEditor.h"

#include "editor/table/PastedTable.h"
#include "editor/table/TablePlot.h"
#include "editor/table/TableRows.h"
#include "editor/table/TableView.h"
#include "editor/widgets/Parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include <algorithm>

namespace quarters {

TableEditor::TableEditor(RulesDocument& document, const Rule& rule, Room room, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_rule(rule)
    , m_room(room)
    , m_body(new QBoxLayout(QBoxLayout::LeftToRight))
    , m_view(createTableView(document, rule, this))
    , m_plot(new TablePlot(document, rule, this))
    , m_refusal(makeRemark(TextRole::Problem))
{
    setFocusProxy(m_view);
    m_refusal->setObjectName(QStringLiteral("pasteRefusal"));

    m_body->setSpacing(6);
    m_body->addWidget(m_view, room == Room::PlayArea ? 2 : 3);
    m_body->addWidget(m_plot, room == Room::PlayArea ? 3 : 2);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    if (room == Room::Form)
        m_view->setFixedHeight(m_view->verticalHeader()->defaultSectionSize() * 8);
    placePlot();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, room == Room::Form ? 4 : 0, 0);
    layout->setSpacing(2);
    layout->addLayout(m_body, 1);
    layout->insertLayout(room == Room::Form ? 1 : 0, createTools());
    layout->addWidget(m_refusal);
    orderTabsByLayout(this);

    connect(&document, &RulesDocument::changed, this, &TableEditor::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableEditor::refresh);
    connect(m_plot, &TablePlot::cellPicked, this, [this](Cell cell) { select({cell.x, cell.y, 1, 1}); });
    refresh();
}

void TableEditor::resizeEvent(QResizeEvent* /*event*/)
{
    placePlot();
}

/// Beside the table where the columns leave it room, and otherwise under it.
void TableEditor::placePlot()
{
    const int tablesShare = width() * m_body->stretch(0) / (m_body->stretch(0) + m_body->stretch(1));
    const bool isSideBySide = tablesShare >= m_view->sizeHint().width();
    m_body->setDirection(isSideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (m_room == Room::Form)
        m_plot->setFixedHeight(m_view->verticalHeader()->defaultSectionSize() * (isSideBySide ? 8 : 5));
}

QLayout* TableEditor::createTools()
{
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    const auto add
        = [&](QAction* action, const std::function<void()>& act, const std::function<bool()>& applies) {
              connect(action, &QAction::triggered, this, act);
              tools->addWidget(toolButtonFor(action, this));
              m_conditions.emplace_back(action, applies);
          };
    const auto rows = [this] { return static_cast<int>(table().size()); };
    const auto any = [this] { return !selection().isNull(); };
    const auto always = [] { return true; };

    add(
        addToolAction(this, "addRow", Glyph::Add, tr("Add a row"), Qt::Key_Insert),
        [this, rows] { copyRow(rows() - 1); }, [this, rows] { return rows() < m_rule.maximum; });
    add(
        addToolAction(this, "duplicateRow", Glyph::Duplicate, tr("Duplicate the row"), Qt::CTRL | Qt::Key_D),
        [this] { copyRow(selection().bottom()); },
        [this, rows, any] { return any() && rows() < m_rule.maximum; });
    add(
        addToolAction(this, "removeRows", Glyph::Remove, tr("Remove the rows"), Qt::Key_Delete),
        [this] { removeRows(); }, [this, rows, any] { return any() && rows() > m_rule.minimum; });
    add(
        addToolAction(this, "moveUp", Glyph::Up, tr("Move up"), Qt::ALT | Qt::Key_Up),
        [this] { moveRows(-1); }, [this] { return selection().top() > 0; });
    add(
        addToolAction(this, "moveDown", Glyph::Down, tr("Move down"), Qt::ALT | Qt::Key_Down),
        [this] { moveRows(1); }, [this, rows, any] { return any() && selection().bottom() + 1 < rows(); });
    tools->addSpacing(12);
    add(
        addToolAction(this, "copy", Glyph::Copy, tr("Copy for a spreadsheet"), QKeySequence::Copy),
        [this] { copy(); }, always);
    add(
        addToolAction(this, "paste", Glyph::Paste, tr("Paste from a spreadsheet"), QKeySequence::Paste),
        [this] { paste(); }, always);
    tools->addStretch();
    return tools;
}

QRect TableEditor::selection() const
{
    QRect block;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        if (range.isValid())
            block |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return block;
}

void TableEditor::select(const QRect& block)
{
    const QModelIndex first = m_view->model()->index(block.top(), block.left());
    const QModelIndex last = m_view->model()->index(block.bottom(), block.right());
    m_view->setCurrentIndex(first);
    m_view->selectionModel()->select(QItemSelection(first, last), QItemSelectionModel::ClearAndSelect);
    m_view->scrollTo(first);
}

void TableEditor::refresh()
{
    for (const auto& [action, applies] : m_conditions)
        action->setEnabled(applies());
    const QRect block = selection();
    m_plot->setCurrent(block.isNull() ? std::nullopt : std::optional(Cell{block.right(), block.top()}));
    m_refusal->hide();
}

void TableEditor::copyRow(int row)
{
    m_view->setFocus(); // Ends the typing in a cell.
    m_document.set(m_rule, withRowCopied(m_rule, table(), row));
    select({std::max(0, selection().left()), row + 1, 1, 1});
}

void TableEditor::removeRows()
{
    m_view->setFocus();
    const QRect block = selection();
    Table rest = table();
    const int count = std::min(block.height(), static_cast<int>(rest.size()) - m_rule.minimum);
    rest.erase(rest.begin() + block.bottom() + 1 - count, rest.begin() + block.bottom() + 1);
    m_document.set(m_rule, rest);
    select({block.left(), std::min(block.top(), static_cast<int>(rest.size()) - 1), 1, 1});
}

void TableEditor::moveRows(int direction)
{
    m_view->setFocus();
    const QRect block = selection();
    m_document.set(m_rule, withRowsMoved(m_rule, table(), block.top(), block.bottom(), direction));
    select(block.translated(0, direction));
}

void TableEditor::copy()
{
    const QRect whole(0, 0, static_cast<int>(m_rule.columns.size()), static_cast<int>(table().size()));
    const QRect block = selection().isNull() ? whole : selection();
    QGuiApplication::clipboard()->setText(QString::fromStdString(
        copiedFrom(m_rule, table(), {block.left(), block.top()}, {block.right(), block.bottom()},
                   QLocale().decimalPoint() == u',' ? ',' : '.')));
}

void TableEditor::paste()
{
    m_view->setFocus();
    const QRect block = selection();
    const bool isAll = block.height() == std::ssize(table()) && block.width() == std::ssize(m_rule.columns);
    const auto at = block.isNull() || isAll ? std::nullopt : std::optional(Cell{block.left(), block.top()});
    try {
        m_document.set(m_rule,
                       pastedInto(m_rule, table(), at, QGuiApplication::clipboard()->text().toStdString()));
    } catch (const Refusal& refusal) {
        m_refusal->setText(tr("Nothing was pasted. %1").arg(messagesOf(refusal.problems())));
        m_refusal->show();
    }
}

} // namespace quarters
