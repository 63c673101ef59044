// A level as a button: its picture, its name and the medal that the player has.
#pragma once

#include "app/store/packs/PackEntry.h"
#include "app/ui/cards/Thumbnails.h"

#include <QAbstractButton>

namespace quarters {

class LevelTile : public QAbstractButton {
public:
    LevelTile(Thumbnails& thumbnails, LevelRef level);

    const LevelRef& level() const { return m_level; }
    void setMedal(Medal medal);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Thumbnails& m_thumbnails;
    LevelRef m_level;
    Medal m_medal = Medal::None;
};

} // namespace quarters
