// Asks how a picture is to become walls, and shows what comes of it.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/levels/Drawing.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace quarters {

class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws a Refusal if the game has no drawing.
    PictureDialog(const QImage& picture, const GameDefinition& game, const GameArt& art, QWidget* parent);

    CellGrid cells() const;

private:
    QSize sizeInCells() const;
    void refresh();

    const GameArt& m_art;
    DrawnRules m_rules;
    SizeRange m_range;
    QImage m_picture;
    QSpinBox* m_width = new QSpinBox;
    QSlider* m_threshold = new QSlider(Qt::Horizontal);
    QCheckBox* m_lightIsWall = new QCheckBox(tr("The &light parts are the walls"));
    QLabel* m_preview = new QLabel;
};

} // namespace quarters
