#include "app/features/lan/HostList.h"

#include "app/ui/look/Theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace quarters::lan {

namespace {

class RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(HostList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 28};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const HostList::Row& row = m_list->rows()[index.row()];
        const QColor accent = option.palette.highlight().color();
        const QColor muted = option.palette.placeholderText().color();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            painter->setBrush(withAlpha(accent, 36));
            painter->drawRoundedRect(option.rect.adjusted(4, 4, -4, -4), 8, 8);
        }
        painter->setPen(QPen(row.isOpen ? accent : muted, 2));
        painter->setBrush(row.isOpen ? QBrush(accent) : QBrush());
        painter->drawEllipse(QPoint(option.rect.left() + 26, option.rect.center().y()), 5, 5);

        QRect area = option.rect.adjusted(46, 12, -18, -12);
        painter->setPen(muted);
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, row.note);
        area.setRight(area.right() - option.fontMetrics.horizontalAdvance(row.note) - 12);
        const auto write = [&](const QString& text, Qt::Alignment where) {
            painter->drawText(area, static_cast<int>(where),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        write(row.detail, Qt::AlignBottom);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(option.palette.text().color());
        write(row.name, Qt::AlignTop);
        painter->restore();
    }

private:
    const HostList* m_list;
};

} // namespace

HostList::HostList()
{
    setItemDelegate(new RowPainter(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this] { m_picked = chosen(); });
}

void HostList::setRows(std::vector<Row> rows)
{
    const QSignalBlocker notThePlayersChoice(this);
    clear();
    m_rows = std::move(rows);
    for (const Row& row : m_rows) {
        addItem(QStringList{row.name, row.detail, row.note}.join(u", ")); // For screen readers.
        if (count() == 1 || row.endpoint == m_picked)
            setCurrentRow(count() - 1);
    }
}

std::optional<Endpoint> HostList::chosen() const
{
    return currentRow() < 0 ? std::nullopt : std::optional(m_rows[currentRow()].endpoint);
}

} // namespace quarters::lan
