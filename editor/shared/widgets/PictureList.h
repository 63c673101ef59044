// A list whose items are pictures with their names, such as the gallery of looks.
#pragma once

#include <QListWidget>

namespace quarters {

class PictureList : public QListWidget {
    Q_OBJECT

public:
    struct Tiles {
        QSize picture;     ///< At a zoom of 1, as is the width.
        int width = 0;     ///< With 0, each item fills a row and has its name beside the picture.
        int textLines = 1; ///< For the name under the picture.
        int mostRows = 1;  ///< The list asks to be as high as its items, up to this many rows.
    };

    explicit PictureList(Tiles tiles);

    /// Marks an item that is chosen, pointed at or has the focus.
    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option);

    /// The side of a square picture in the screen's own pixels.
    int picturePixels() const;
    /// Changes the item in that row, or adds one after the last. The name and the help are plain text.
    void put(int row, const QImage& picture, const QString& name, const QString& help = {});
    /// Removes the items after that many.
    void keepFirst(int items);
    /// The width at which that many tiles fit side by side.
    int widthFor(int columns) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return tileSize(); }

signals:
    /// By a click, Enter or Space.
    void picked(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Painter;

    QSize tileSize() const;
    QFont nameFont() const;

    Tiles m_tiles;
};

} // namespace quarters
