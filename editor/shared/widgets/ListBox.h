// A drop-down list of things that can change while it is closed, such as files.
#pragma once

#include <QComboBox>

namespace quarters {

class ListBox : public QComboBox {
    Q_OBJECT

public:
    void showPopup() override
    {
        emit aboutToOpen();
        QComboBox::showPopup();
    }

signals:
    /// The list is about to open, so its items should be brought up to date.
    void aboutToOpen();
};

} // namespace quarters
