// Chooses into how many teams a party or a room is split.
#pragma once

#include <QComboBox>

namespace quarters {

class TeamCountBox : public QComboBox {
    Q_OBJECT

public:
    TeamCountBox();

    /// 0 stands for no teams.
    void setCount(int teams) { setCurrentIndex(findData(teams)); }

signals:
    void countChosen(int teams);
};

} // namespace quarters
