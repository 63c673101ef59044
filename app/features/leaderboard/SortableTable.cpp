#include "app/features/leaderboard/SortableTable.h"

#include "app/store/scores/Entry.h"
#include "app/ui/input/PhysicalKey.h"
#include "editor/shared/widgets/Zoom.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace quarters {

namespace {

constexpr int cellPadding = 8;

const SortableColumn& columnOf(const QAbstractItemModel* model, int index)
{
    return static_cast<const SortableModel*>(model)->column(index);
}

QFont headingFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.8);
    font.setBold(true);
    font.setCapitalization(QFont::AllUppercase);
    return font;
}

QFont bold(QFont font)
{
    font.setBold(true);
    return font;
}

class TableHeader : public QHeaderView {
public:
    TableHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const SortableColumn& column = columnOf(model(), section);
        const bool sorts = section == sortIndicatorSection();
        painter->fillRect(rect, palette().alternateBase());
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), palette().mid());
        painter->setFont(headingFont(font()));
        painter->setPen(palette().color(sorts ? QPalette::Link : QPalette::PlaceholderText));
        QRect words;
        painter->drawText(rect.adjusted(cellPadding, 0, -cellPadding, 0), column.alignment().toInt(),
                          column.title, &words);
        if (!sorts)
            return;
        const qreal tip = sortIndicatorOrder() == Qt::AscendingOrder ? -2 : 2;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(painter->pen().color());
        painter->setPen(Qt::NoPen);
        painter->drawPolygon(QPolygonF{{-3, -tip}, {3, -tip}, {0, tip}}.translated(
            words.right() + 5.5, QRectF(rect).center().y()));
    }
};

class TableDelegate : public QStyledItemDelegate {
public:
    TableDelegate(const Look& look, QObject* parent) : QStyledItemDelegate(parent), m_look(look) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        using Kind = SortableColumn::Kind;
        const SortableColumn& column = columnOf(index.model(), index.column());
        const QString text = index.data().toString();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected))
            paintSelection(*painter, option, index);
        const bool isRanked = column.kind == Kind::Rank && !text.isEmpty() && text.front().isDigit();
        painter->setFont(column.kind == Kind::Result || isRanked ? bold(option.font) : option.font);
        const bool isMuted = column.kind == Kind::Detail || column.kind == Kind::Rank;
        painter->setPen(option.palette.color(isMuted ? QPalette::PlaceholderText : QPalette::Text));
        if (const int place = column.kind == Kind::Rank ? text.toInt() : 0; place >= 1 && place <= 3) {
            const qreal radius = option.rect.height() * 0.36;
            painter->setPen(Qt::NoPen);
            painter->setBrush(m_look.theme().medal(place));
            painter->drawEllipse(QRectF(option.rect).center(), radius, radius);
            painter->setPen(Theme::inkOnFill);
        }
        const QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->drawText(room, column.alignment().toInt() | Qt::AlignAbsolute,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* field = new QLineEdit(parent);
        field->setMaxLength(maxNameLength);
        return field;
    }

private:
    /// This cell's share of one rounded bar across the row.
    static void paintSelection(QPainter& painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index)
    {
        const bool isLast = index.column() + 1 == index.model()->columnCount();
        const QRectF bar
            = QRectF(option.rect).adjusted(index.column() == 0 ? 1 : -20, 1.5, isLast ? -1 : 20, -1.5);
        const QColor accent = option.palette.color(QPalette::Link);
        painter.setClipRect(option.rect);
        painter.fillRect(option.rect,
                         option.palette.alternateBase()); // The style has filled it with the accent.
        painter.setPen(option.widget->hasFocus() ? QPen(accent, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(accent, 44));
        painter.drawRoundedRect(bar, 7, 7);
    }

    const Look& m_look;
};

} // namespace

SortableTable::SortableTable(const Look& look) : m_model(new SortableModel(this))
{
    setHorizontalHeader(new TableHeader);
    setModel(m_model);
    setItemDelegate(new TableDelegate(look, this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    viewport()->setAutoFillBackground(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    horizontalHeader()->setFixedHeight(fontMetrics().height() * 2);
    horizontalHeader()->setMinimumSectionSize(zoomed(30));
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        // The header has already turned its indicator round.
        sortBy(column,
               column == m_sortColumn ? horizontalHeader()->sortIndicatorOrder()
                                      : m_model->column(column).firstOrder);
    });
}

void SortableTable::fill(std::vector<SortableColumn> columns, std::vector<int> items)
{
    QStringList titles;
    for (const SortableColumn& column : columns)
        titles.push_back(column.title);
    if (std::exchange(m_titles, titles) != titles)
        m_sortColumn = -1;
    const Qt::SortOrder order = horizontalHeader()->sortIndicatorOrder();
    m_widths.clear();
    m_model->fill(std::move(columns), std::move(items));
    m_model->sort(m_sortColumn, order);
    horizontalHeader()->setSortIndicator(m_sortColumn, order);
    fitColumns();
}

// From the rows at both ends, since measuring them all would take long.
void SortableTable::fitColumns()
{
    constexpr int sample = 12;
    const int rows = m_model->rowCount();
    const QFontMetrics cells(bold(font()));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const SortableColumn& described = m_model->column(column);
        horizontalHeader()->setSectionResizeMode(
            column, described.kind == SortableColumn::Kind::Name ? QHeaderView::Stretch : QHeaderView::Fixed);
        const QFontMetrics metrics = described.kind == SortableColumn::Kind::Detail ? fontMetrics() : cells;
        int width = QFontMetrics(headingFont(font())).horizontalAdvance(described.title);
        if (described.wideItem >= 0)
            width = std::max(width, fontMetrics().horizontalAdvance(described.text(described.wideItem)));
        for (int row = 0; row < std::min(rows, sample); ++row) {
            for (const int item : {m_model->itemAt(row), m_model->itemAt(rows - 1 - row)})
                width = std::max(width, metrics.horizontalAdvance(described.text(item)));
        }
        const bool isName = described.kind == SortableColumn::Kind::Name;
        constexpr int shortName = 7; // In letters. Names take whatever room is left.
        m_widths.push_back(
            2 * cellPadding
            + (isName ? shortName * fontMetrics().averageCharWidth() : width + cells.averageCharWidth()));
        if (!isName)
            setColumnWidth(column, m_widths.back());
    }
    hideDetailsThatDoNotFit();
}

// From the left, so that in a narrow window the names stay readable and the date goes last.
void SortableTable::hideDetailsThatDoNotFit()
{
    int excess = std::accumulate(m_widths.begin(), m_widths.end(), -viewport()->width());
    for (int column = 0; column < std::ssize(m_widths); ++column) {
        const bool hides = excess > 0 && column != m_sortColumn
            && m_model->column(column).kind == SortableColumn::Kind::Detail;
        setColumnHidden(column, hides);
        excess -= hides ? m_widths[column] : 0;
    }
}

void SortableTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    hideDetailsThatDoNotFit();
}

void SortableTable::sortBy(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_model->sort(column, order);
    horizontalHeader()->setSortIndicator(column, order);
    hideDetailsThatDoNotFit();
    selectItem(-1);
}

void SortableTable::selectItem(int item)
{
    setCurrentIndex(m_model->index(std::max(0, m_model->rowOf(item)), 0));
}

void SortableTable::editCurrentItem()
{
    for (int column = 0; column < m_model->columnCount() && currentItem() >= 0; ++column) {
        if (m_model->column(column).edit) // This form of edit() is quiet when a name is being edited already.
            edit(currentIndex().siblingAtColumn(column), AllEditTriggers, nullptr);
    }
}

void SortableTable::keyPressEvent(QKeyEvent* event)
{
    const int key = shortcutKeyOf(*event);
    if (key == Qt::Key_S && m_model->columnCount() > 0) {
        const int next = (m_sortColumn + 1) % m_model->columnCount();
        if (event->modifiers().testFlag(Qt::ShiftModifier) && m_sortColumn >= 0)
            sortBy(m_sortColumn,
                   horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder ? Qt::DescendingOrder
                                                                                  : Qt::AscendingOrder);
        else
            sortBy(next, m_model->column(next).firstOrder);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        setCurrentIndex(m_model->index(key == Qt::Key_Home ? 0 : m_model->rowCount() - 1, 0));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QTableView::keyPressEvent(event);
    } else if (state() != EditingState) {
        event->ignore(); // The page has a use for Left, Right and Enter.
    }
}

void SortableTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    emit itemChanged();
}

} // namespace quarters
