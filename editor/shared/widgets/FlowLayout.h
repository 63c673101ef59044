// Lays widgets out like the words of a paragraph.
#pragma once

#include <QLayout>

namespace quarters {

class FlowLayout final : public QLayout {
public:
    /// The gap is in pixels at a zoom of 1.
    FlowLayout(QWidget* parent, int gap);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override
    {
        return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
    }

    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    QSize sizeHint() const override { return {0, 0}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    void setGeometry(const QRect& area) override;

private:
    /// One for each item. An item that is wider than a line is squeezed into it.
    QList<QRect> placesWithin(int width) const;

    int m_gap;
    QList<QLayoutItem*> m_items;
};

} // namespace quarters
