#include "editor/table/TableView.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/table/TableModel.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include <algorithm>

namespace quarters {

namespace {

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
    bool eventFilter(QObject* editor, QEvent* event) override
    {
        if (auto* box = qobject_cast<NumberBox*>(editor); box != nullptr && announcesCommand(event))
            emit commitData(box);
        return QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    const Rule& m_rule;
};

/// Its columns are as wide as they need, and share whatever room is left.
class FittedTableView final : public QTableView {
public:
    using QTableView::QTableView;

    QSize sizeHint() const override
    {
        const int margins = fontMetrics().horizontalAdvance(u'0') * 4; // The rows' numbers and a scroll bar.
        return {neededByAll() + margins, QTableView::sizeHint().height()};
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        const int count = model()->columnCount();
        const int spare = viewport()->width() - neededByAll();
        for (int column = 0; column < count; ++column)
            setColumnWidth(column, neededBy(column) + std::max(0, spare + column) / count);
        QTableView::resizeEvent(event);
    }

private:
    int neededByAll() const
    {
        int width = 0;
        for (int column = 0; column < model()->columnCount(); ++column)
            width += neededBy(column);
        return width;
    }

    int neededBy(int column) const
    {
        return std::max(horizontalHeader()->sectionSizeHint(column),
                        fontMetrics().horizontalAdvance(u'0') * 7);
    }
};

} // namespace

QTableView* createTableView(RulesDocument& document, const Rule& rule, QWidget* parent)
{
    auto* view = new FittedTableView(parent);
    view->setModel(new TableModel(document, rule, view));
    view->setItemDelegate(new NumberDelegate(rule, view));
    QObject::connect(view->itemDelegate(), &QAbstractItemDelegate::closeEditor, &document,
                     &RulesDocument::endGesture);
    view->setAccessibleName(translated(rule.label));
    view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    view->setTabKeyNavigation(false);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 6);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignTop);
    view->horizontalHeader()->setHighlightSections(false);
    return view;
}

} // namespace quarters
