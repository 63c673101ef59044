// Shows a bound key or gamepad button. Once pressed, it waits for the new one; Delete removes it.
#pragma once

#include <QPushButton>

namespace quarters {

class BindingSlot : public QPushButton {
    Q_OBJECT

public:
    struct Content {
        QString label;    ///< Empty for a free place.
        QString fullName; ///< Empty if the label says it all.
        QString warning;  ///< If there is one, the slot is marked by a sign as well as a colour.
    };

    void setContent(Content content);

signals:
    void cleared();

protected:
    /// The prompt shows while it waits.
    explicit BindingSlot(QString prompt);

    /// Gets each key but Escape and Tab that is pressed while it waits.
    virtual void offerKey(const QKeyEvent& /*press*/) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& press);
    void moveFocusInColumn(bool isDown);
    void showText();

    QString m_prompt;
    Content m_content;
};

} // namespace quarters
