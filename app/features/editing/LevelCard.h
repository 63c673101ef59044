// A level that has just been opened: its picture, its goal and its author's words. Enter plays it.
#pragma once

#include "app/store/presets/PresetEntry.h"
#include "editor/art/GameArt.h"

namespace quarters {

class LevelCard : public QWidget {
    Q_OBJECT

public:
    /// The entry must have no problems. The notes say what the import changed.
    LevelCard(const GameDefinition& game, const PresetEntry& entry, const QString& notes, const GameArt& art);

signals:
    void playWanted();
    void editWanted();
    void backWanted();

private:
    QLayout* createButtons();
};

} // namespace quarters
