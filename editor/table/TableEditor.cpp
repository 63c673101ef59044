#include "editor/table/TableEditor.h"

#include "editor/shared/text/Translated.h"
#include "editor/table/TableRows.h"
#include "gamecore/base/Words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>

#include <algorithm>

namespace quarters {

namespace {

/// Beside the text, a copy notes its decimal mark, so that pasting it back never needs a question.
constexpr QLatin1StringView decimalMarkType("application/x-quarters-decimal-mark");

} // namespace

TableEditor::TableEditor(RulesDocument& document, const Rule& rule, Room room)
    : m_document(document)
    , m_rule(rule)
    , m_room(room)
{
    setFocusProxy(m_view);
    m_body->setSpacing(6);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    if (room == Room::Form)
        m_view->setFixedHeight(m_view->verticalHeader()->defaultSectionSize() * 8);
    placePlot();

    QBoxLayout* layout
        = layOutColumn(this, 2, {{m_body, 1}, m_pasteRemark}, {0, 0, room == Room::Form ? 4 : 0, 0});
    layout->insertLayout(room == Room::Form ? 1 : 0, createTools());
    orderTabsByLayout(this);

    connect(&document, &RulesDocument::changed, this, &TableEditor::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableEditor::refresh);
    connect(m_plot, &TablePlot::cellPicked, this, [this](Cell cell) { select({cell.x, cell.y, 1, 1}); });
    connect(m_view, &TableView::rowWanted, m_add, &QAction::trigger);
    connect(m_view, &TableView::columnVisited, this,
            [this](int x) { emit columnVisited(m_rule.columns[x]); });
    refresh();
}

/// The plot goes beside the table if the columns leave room for it, and otherwise under it.
void TableEditor::placePlot()
{
    const int tablesShare = width() * m_body->stretch(0) / (m_body->stretch(0) + m_body->stretch(1));
    const bool isSideBySide = tablesShare >= m_view->sizeHint().width();
    m_body->setDirection(isSideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (m_room == Room::Form)
        m_plot->setFixedHeight(m_view->verticalHeader()->defaultSectionSize() * (isSideBySide ? 8 : 5));
}

void TableEditor::enterEvent(QEnterEvent* /*event*/)
{
    if (const int column = m_view->currentIndex().column();
        column >= 0 && column < std::ssize(m_rule.columns))
        emit columnVisited(m_rule.columns[column]);
}

QLayout* TableEditor::createTools()
{
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    const auto add = [&](QToolButton* tool, const std::function<void()>& act) {
        connect(tool, &QToolButton::triggered, this, act);
        tools->addWidget(tool);
        return tool->defaultAction();
    };
    m_add = add(makeToolButton(this, "addRow", Glyph::Add, tr("Add a row"), Qt::Key_Insert),
                [this] { copyRow(rowCount() - 1); });
    m_duplicate = add(
        makeToolButton(this, "duplicateRow", Glyph::Duplicate, tr("Duplicate the row"), Qt::CTRL | Qt::Key_D),
        [this] { copyRow(selection().bottom()); });
    m_remove = add(makeToolButton(this, "removeRows", Glyph::Remove, tr("Remove the rows"), Qt::Key_Delete),
                   [this] { removeRows(); });
    m_up = add(makeToolButton(this, "moveUp", Glyph::Up, tr("Move up"), Qt::ALT | Qt::Key_Up),
               [this] { moveRows(-1); });
    m_down = add(makeToolButton(this, "moveDown", Glyph::Down, tr("Move down"), Qt::ALT | Qt::Key_Down),
                 [this] { moveRows(1); });
    tools->addSpacing(12);
    add(makeToolButton(this, "copy", Glyph::Copy, tr("Copy for a spreadsheet"), QKeySequence::Copy),
        [this] { copy(); });
    add(makeToolButton(this, "paste", Glyph::Paste, tr("Paste from a spreadsheet"), QKeySequence::Paste),
        [this] { paste(); });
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
    if (block.isNull())
        return block;
    // The plot and the clipboard know only the numbers, so the column of layers counts as the last of those.
    const int last = static_cast<int>(m_rule.columns.size()) - 1;
    return {QPoint(std::min(block.left(), last), block.top()),
            QPoint(std::min(block.right(), last), block.bottom())};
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
    const QRect block = selection();
    m_add->setEnabled(rowCount() < m_rule.maximum);
    m_duplicate->setEnabled(!block.isNull() && rowCount() < m_rule.maximum);
    m_remove->setEnabled(!block.isNull() && rowCount() > m_rule.minimum);
    // Where the number of rows is fixed, each row's place gives it its meaning.
    const bool canMove = !block.isNull() && m_rule.minimum < m_rule.maximum;
    m_up->setEnabled(canMove && block.top() > 0);
    m_down->setEnabled(canMove && block.bottom() + 1 < rowCount());
    m_plot->setCurrent(block.isNull() ? std::nullopt : std::optional(Cell{block.right(), block.top()}));
    m_pasteRemark->hide();
}

void TableEditor::copyRow(int row)
{
    m_view->setFocus(); // This commits what is being typed in a cell.
    m_document.set(m_rule, withRowCopied(m_rule, table(), row));
    select({std::max(0, m_view->currentIndex().column()), row + 1, 1, 1});
}

void TableEditor::removeRows()
{
    m_view->setFocus();
    const QRect block = selection();
    Table rest = table();
    const int count = std::min(block.height(), rowCount() - m_rule.minimum);
    rest.erase(rest.begin() + block.bottom() + 1 - count, rest.begin() + block.bottom() + 1);
    m_document.set(m_rule, rest);
    select({block.left(), std::min(block.top(), rowCount() - 1), 1, 1});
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
    const QRect whole(0, 0, static_cast<int>(m_rule.columns.size()), rowCount());
    const QRect block = selection().isNull() ? whole : selection();
    const char mark = QLocale().decimalPoint() == u',' ? ',' : '.';
    auto* copied = new QMimeData;
    copied->setText(QString::fromStdString(
        copiedFrom(m_rule, table(), {block.left(), block.top()}, {block.right(), block.bottom()}, mark)));
    copied->setData(decimalMarkType, QByteArray(1, mark));
    QGuiApplication::clipboard()->setMimeData(copied);
}

Paste TableEditor::clipboardPaste() const
{
    Paste paste{QGuiApplication::clipboard()->text().toStdString()};
    paste.translate = [](const Text& text) { return translated(text).toStdString(); };
    const QRect block = selection();
    const bool isAll = block.height() == rowCount() && block.width() == std::ssize(m_rule.columns);
    if (!block.isNull() && !isAll)
        paste.at = {block.left(), block.top()};
    for (int x = 0; x < std::ssize(m_rule.columns); ++x)
        paste.shownLabels.push_back(m_view->model()->headerData(x, Qt::Horizontal).toString().toStdString());
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        data != nullptr && data->hasFormat(decimalMarkType))
        paste.decimalMarks = data->data(decimalMarkType) == "," ? "," : ".";
    return paste;
}

std::optional<std::size_t> TableEditor::askMeaning(const std::string& line,
                                                   const std::vector<std::string>& meanings)
{
    PlainMessageBox box(this,
                        tr("\"%1\" can be read in more than one way. Which numbers are meant?")
                            .arg(QString::fromStdString(excerpt(line))));
    QList<QAbstractButton*> answers;
    for (const std::string& meaning : meanings)
        answers << box.addButton(QString::fromStdString(meaning).replace(u'.', QLocale().decimalPoint()),
                                 QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const qsizetype answer = answers.indexOf(box.clickedButton());
    return answer < 0 ? std::nullopt : std::optional<std::size_t>(answer);
}

void TableEditor::paste()
{
    m_view->setFocus();
    try {
        const std::optional<PastedTable> pasted
            = pastedInto(m_rule, table(), clipboardPaste(), std::bind_front(&TableEditor::askMeaning, this));
        if (!pasted)
            return;
        m_document.set(m_rule, pasted->table);
        Problems remarks;
        for (const Text& remark : pasted->remarks)
            remarks.push_back({.message = remark});
        setRemark(m_pasteRemark, messagesOf(remarks), false);
    } catch (const Refusal& refusal) {
        setRemark(m_pasteRemark, tr("Nothing was pasted. %1").arg(messagesOf(refusal.problems())), true);
    }
    m_pasteRemark->setHidden(m_pasteRemark->text().isEmpty());
}

} // namespace quarters
