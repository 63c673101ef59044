// Tells the player something without stopping them: it floats over the page and takes no focus.
#pragma once

#include "editor/widgets/Widgets.h"

#include <QTimer>

namespace quarters {

class NoticeBar : public Card {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// Stays long enough to be read, or until it is clicked. It joins a notice that is still up.
    void post(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QTimer m_timer;
};

} // namespace quarters
