#include "app/features/campaign/CardPicker.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace quarters {

CardPicker::CardPicker(Thumbnails& thumbnails, const QString& title, const QString& accept, QWidget* parent)
    : QDialog(parent)
    , m_list(withName("offeredCards", new CardList(thumbnails)))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* filter = withName("pickerFilter", new QLineEdit);
    filter->setPlaceholderText(tr("Type to filter"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setTextMargins(6, 4, 6, 4);
    m_list->setAccessibleName(title);
    layOutColumn(this, 8, {filter, {m_list, 1}, makeDialogButtons(*this, accept)}, {12, 12, 12, 12});
    filter->setFocus();
    resize(zoomed(QSize(440, 500)));

    connect(filter, &QLineEdit::textChanged, m_list, &CardList::setFilter);
    connect(m_list, &CardList::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (const int card = m_list->currentCard(); card >= 0)
            emit cardPicked(card);
    });
}

void CardPicker::setCards(std::vector<CardSection> sections, CardModel::FaceOf faceOf)
{
    m_list->setCards(std::move(sections), std::move(faceOf));
    m_list->step(1);
}

void CardPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_list->step(event->key() == Qt::Key_Up ? -1 : 1);
    else
        QDialog::keyPressEvent(event);
}

} // namespace quarters
