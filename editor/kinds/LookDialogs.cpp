#include "editor/kinds/LookDialogs.h"

#include "editor/kinds/PixelGrid.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/PictureList.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QCheckBox>
#include <QShortcut>

namespace quarters {

namespace {

/// A drawing of fewer pixels is enlarged as far as it evenly can be, and put in the middle.
CellGrid enlargedPixels(const Bitmap& drawing, int side)
{
    const int scale = std::max(1, side / std::max(drawing.width, drawing.height));
    const Cell corner{(side - scale * drawing.width) / 2, (side - scale * drawing.height) / 2};
    CellGrid pixels(side, side);
    for (Cell cell; cell.y < scale * drawing.height; ++cell.y) {
        for (cell.x = 0; cell.x < scale * drawing.width; ++cell.x)
            pixels.setFilled(corner + cell, drawing.isLit(cell.x / scale, cell.y / scale));
    }
    return pixels;
}

/// The picture's darkest parts, such as eyes and keyholes, become gaps.
CellGrid tracedPixels(const GameArt& art, Picture picture, int side)
{
    constexpr int detail = 8;
    constexpr int leastAlpha = 128;
    constexpr int leastGrey = 130;
    const QImage small = art.thing({.picture = picture, .color = Color::Ink}, detail * side)
                             .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    CellGrid pixels(side, side);
    for (Cell cell; cell.y < side; ++cell.y) {
        for (cell.x = 0; cell.x < side; ++cell.x) {
            const QColor color = small.pixelColor(cell.x, cell.y);
            pixels.setFilled(cell, color.alpha() >= leastAlpha && qGray(color.rgb()) >= leastGrey);
        }
    }
    return pixels;
}

ThingLook withPixels(ThingLook look, const CellGrid& pixels)
{
    look.picture = Picture::Pixels;
    look.pixels = {.width = pixels.width(), .height = pixels.height()};
    for (const Cell pixel : pixels.filledCells())
        look.pixels.rows[pixel.y] |= 1U << pixel.x;
    return look;
}

} // namespace

std::optional<std::string> choosePicture(QWidget* parent, const Rule& field, const GameArt& art,
                                         Picture present, std::optional<Color> color)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(phrase("Kinds", "Choose a picture")));
    auto* gallery = withName("gallery", new PictureList({.picture = {40, 40}, .width = 84, .mostRows = 6}));
    gallery->setAccessibleName(dialog.windowTitle());
    gallery->setMinimumWidth(gallery->widthFor(8));
    for (std::size_t index = 0; index < namedPictures.size(); ++index) {
        const ThingLook look{static_cast<Picture>(index), color.value_or(namedPictures[index].usualColor)};
        gallery->put(gallery->count(), art.thing(look, gallery->picturePixels()),
                     translated(field.choices[index].label));
    }
    gallery->setCurrentRow(static_cast<int>(present));
    QPushButton* cancel = withName("cancel", makeButton(translated(phrase("Editor", "Cancel"))));
    layOutColumn(&dialog, 8, {{gallery, 1}, makeRow({spareRoom, cancel})}, {12, 12, 12, 12});
    QObject::connect(gallery, &PictureList::picked, &dialog, &QDialog::accept);
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    gallery->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return field.choices.at(gallery->currentRow()).key;
}

std::optional<CellGrid> drawOwnPicture(QWidget* parent, const GameArt& art, const ThingLook& present,
                                       int side)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(phrase("Kinds", "Draw a picture")));
    auto* grid = new PixelGrid(present.picture == Picture::Pixels ? enlargedPixels(present.pixels, side)
                                                                  : tracedPixels(art, present.picture, side),
                               art.color(present.color));
    auto* preview = new QLabel;
    auto* mirror = withName("mirrorPixels", new QCheckBox(translated(phrase("Kinds", "Mirror"))));
    QPushButton* undo = withName("undoPixels", makeButton(translated(phrase("Kinds", "Undo"))));
    QPushButton* clear = withName("clearPixels", makeButton(translated(phrase("Kinds", "Start again"))));
    QPushButton* use = makePrimaryButton(translated(phrase("Kinds", "Use this picture")));
    QLabel* help = makeRemark(
        TextRole::Muted,
        translated(phrase(
            "Kinds",
            "Drag to draw, and erase with the right button. Or move with the arrow keys, and press Space.")));

    auto* tools = new QWidget;
    layOutColumn(tools, 8, {preview, mirror, undo, clear, spareRoom});
    layOutColumn(&dialog, 10, {makeRow({grid, tools}), help, makeDialogButtons(dialog, use)},
                 {14, 14, 14, 14});
    orderTabsByLayout(&dialog);

    const auto showResult = [&] {
        const double ratio = dialog.devicePixelRatio();
        QPixmap picture
            = QPixmap::fromImage(art.thing(withPixels(present, grid->pixels()), qRound(zoomed(64) * ratio)));
        picture.setDevicePixelRatio(ratio);
        preview->setPixmap(picture);
        use->setEnabled(!grid->pixels().filledCells().empty());
    };
    showResult();
    QObject::connect(grid, &PixelGrid::changed, preview, showResult);
    QObject::connect(mirror, &QCheckBox::toggled, grid, &PixelGrid::setMirrored);
    QObject::connect(undo, &QPushButton::clicked, grid, &PixelGrid::undo);
    QObject::connect(new QShortcut(QKeySequence::Undo, &dialog), &QShortcut::activated, grid,
                     &PixelGrid::undo);
    QObject::connect(clear, &QPushButton::clicked, grid, &PixelGrid::clear);
    grid->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(grid->pixels()) : std::nullopt;
}

} // namespace quarters
