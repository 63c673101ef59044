// Tells the player something without stopping them: it floats over the page and takes no focus.
#pragma once

#include "editor/shared/widgets/Widgets.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace quarters {

class NoticeBar : public Card {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// A notice stays long enough to be read, or until it is clicked. It joins those that are still shown,
    /// and does not prolong them.
    void post(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Line {
        QString text;
        QDeadlineTimer shownUntil;
    };

    void showLines();
    void place();

    QLabel* m_label;
    QList<Line> m_lines;
    QTimer m_timer;
};

} // namespace quarters
