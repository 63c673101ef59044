// A flat row of tabs, of which the current one is underlined.
#pragma once

#include <QTabBar>

namespace quarters {

class UnderlinedTabs : public QTabBar {
public:
    explicit UnderlinedTabs(QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    /// In a narrow window the tabs give up their margins, and then their last letters.
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quarters
