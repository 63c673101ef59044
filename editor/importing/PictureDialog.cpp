#include "editor/importing/PictureDialog.h"

#include "editor/art/CellPicture.h"
#include "editor/importing/PictureCells.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/levels/LevelImport.h"

#include <QFormLayout>

#include <algorithm>

namespace quarters {

PictureDialog::PictureDialog(const QImage& picture, const GameDefinition& game, const GameArt& art,
                             QWidget* parent)
    : QDialog(parent)
    , m_art(art)
    , m_rules(drawnRulesOf(game))
    , m_range(SizeRange::of(m_rules.arena(), game.rules))
    , m_picture(picture)
{
    setObjectName("pictureDialog");
    setWindowTitle(tr("A picture as walls"));
    const QSize most(m_range.most.x, m_range.most.y);
    const QSize blocks = sizeInBlocks(picture);
    const bool hasOwnSize = blocks.boundedTo(most) == blocks && blocks.width() >= m_range.least.x;
    constexpr QSize plentyOfPixels(1024, 1024);
    if (hasOwnSize)
        m_picture = picture.scaled(blocks);
    else if (picture.size().boundedTo(plentyOfPixels) != picture.size())
        m_picture
            = picture.scaled(picture.size().scaled(plentyOfPixels, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    const QSize usual(m_rules.arena().widthIn(game.rules.defaults()),
                      m_rules.arena().heightIn(game.rules.defaults()));
    withName("pictureWidth", m_width)->setRange(m_range.least.x, m_range.most.x);
    m_width->setValue(hasOwnSize ? blocks.width()
                                 : picture.size().scaled(usual, Qt::KeepAspectRatio).width());
    withName("threshold", m_threshold)->setRange(1, 255);
    const QImage grey = greyCells(m_picture, sizeInCells());
    m_threshold->setValue(middleGrey(grey));
    // A level is mostly floor, so in a mostly dark picture the light parts are the walls.
    const auto dark = std::ssize(wallsIn(grey, m_threshold->value(), false).filledCells());
    withName("lightIsWall", m_lightIsWall)->setChecked(3 * dark > 2 * grey.width() * grey.height());
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(520, 300);

    auto* form = new QFormLayout;
    form->addRow(tr("&Width in cells"), m_width);
    form->addRow(tr("&Threshold"), m_threshold);
    form->addRow(m_lightIsWall);
    layOutColumn(this, 10, {m_preview, form, makeDialogButtons(*this, tr("Import"))}, {16, 16, 16, 16})
        ->setSizeConstraint(QLayout::SetFixedSize);
    orderTabsByLayout(this);
    m_width->setFocus();

    connect(m_width, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    connect(m_threshold, &QSlider::valueChanged, this, &PictureDialog::refresh);
    connect(m_lightIsWall, &QCheckBox::toggled, this, &PictureDialog::refresh);
    refresh();
}

QSize PictureDialog::sizeInCells() const
{
    const int height = qRound(1.0 * m_width->value() * m_picture.height() / m_picture.width());
    return {m_width->value(), std::clamp(height, 1, m_range.most.y)};
}

CellGrid PictureDialog::cells() const
{
    return wallsIn(greyCells(m_picture, sizeInCells()), m_threshold->value(), m_lightIsWall->isChecked());
}

void PictureDialog::refresh()
{
    m_preview->setPixmap(
        thumbnailOfCells(m_rules.main(), cells(), m_preview->size(), palette().base().color(), m_art));
}

} // namespace quarters
