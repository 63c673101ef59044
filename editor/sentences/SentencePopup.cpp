#include "editor/sentences/SentencePopup.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/PictureList.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

#include <algorithm>

namespace quarters {

namespace {

/// As large as its entries need, up to a size that fits the smallest window.
PictureList* makeEntryList(PickerShape shape, const std::vector<PickerEntry>& entries)
{
    const bool hasTiles = shape == PickerShape::Tiles;
    const QSize small(entries.front().picture ? 22 : 0, 22);
    auto* list = new PictureList(hasTiles ? PictureList::Tiles{{40, 40}, 92, 2, 4}
                                          : PictureList::Tiles{small, 0, 1, 11});
    int widest = 0;
    for (const PickerEntry& entry : entries) {
        list->put(list->count(), entry.picture ? entry.picture(list->picturePixels()) : QImage(), entry.label,
                  entry.help);
        list->item(list->count() - 1)->setData(pickerKeyRole, entry.key);
        widest = std::max(widest, list->fontMetrics().horizontalAdvance(entry.label));
    }
    const int width = hasTiles ? list->widthFor(std::clamp(list->count(), 3, 4))
                               : std::clamp(widest + zoomed(40), zoomed(240), zoomed(460));
    list->setFixedSize(width, list->heightForWidth(width));
    return list;
}

} // namespace

SentencePopup::SentencePopup(QWidget& owner, const RulesDocument& document, const QString& title,
                             Qt::WindowType type)
    : QDialog(&owner, type)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(
        Qt::WA_NoMouseReplay); // Otherwise a click on its own button would close it and open it again.
    setModal(type != Qt::Popup);
    setWindowTitle(title);
    setAccessibleName(title);
    connect(&document, &RulesDocument::changed, this, [this] {
        if (isVisible())
            reject();
    });
}

void SentencePopup::openAt(const QWidget& anchor, QLayout* content)
{
    layOutColumn(this, 8, {makeLabel(windowTitle(), TextRole::Caption), {content, 1}}, {10, 10, 10, 10});
    adjustSize();
    const QRect room = anchor.window()->geometry() & anchor.screen()->availableGeometry();
    const QRect around(anchor.mapToGlobal(QPoint()), anchor.size());
    QPoint corner(around.left(), around.bottom() + 2);
    if (corner.y() + height() > room.bottom())
        corner.setY(around.top() - height() - 1);
    if (corner.y() < room.top())
        corner = {around.left() - width() - 1, room.bottom() - height()};
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), corner.y()));
    show();
}

void SentencePopup::openAt(const QWidget& anchor, QLayout* content, QPushButton* accept)
{
    m_accept = accept;
    auto* column = new QVBoxLayout;
    column->addLayout(content, 1);
    column->addLayout(makeDialogButtons(*this, accept));
    openAt(anchor, column);
    orderTabsByLayout(this);
}

void SentencePopup::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    painter.setBrush(palette().alternateBase());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void SentencePopup::mousePressEvent(QMouseEvent* event)
{
    if (m_accept != nullptr && m_accept->isEnabled() && !rect().contains(event->position().toPoint()))
        accept();
    else
        QDialog::mousePressEvent(event);
}

void openPicker(SentencePopup& popup, const QWidget& anchor, PickerShape shape,
                const std::vector<PickerEntry>& entries, const QString& current)
{
    PictureList* list = withName("entries", makeEntryList(shape, entries));
    list->setAccessibleName(popup.windowTitle());
    list->setMouseTracking(true);

    QLabel* help = makeRemark(TextRole::Muted);
    help->setAlignment(Qt::AlignTop);
    help->setFixedWidth(list->width());
    int helpHeight = 0;
    for (const PickerEntry& entry : entries) {
        help->setText(entry.help);
        helpHeight = std::max(helpHeight, entry.help.isEmpty() ? 0 : help->heightForWidth(list->width()));
    }
    help->setFixedHeight(helpHeight);

    QObject::connect(list, &PictureList::picked, &popup, [&popup, entries](int row) {
        popup.accept();
        entries[row].choose();
    });
    QObject::connect(list, &QListWidget::itemEntered, list,
                     qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    QObject::connect(list, &QListWidget::currentItemChanged, help, [help](const QListWidgetItem* item) {
        help->setText(item != nullptr ? item->data(Qt::AccessibleDescriptionRole).toString() : QString());
    });
    const auto found = std::ranges::find(entries, current, &PickerEntry::key);
    list->setCurrentRow(found != entries.end() ? static_cast<int>(found - entries.begin()) : 0);

    auto* column = new QVBoxLayout;
    column->addWidget(list);
    column->addWidget(help);
    if (helpHeight == 0)
        help->hide();
    popup.openAt(anchor, column);
    list->setFocus();
}

} // namespace quarters
