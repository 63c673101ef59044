// A part of a sentence that can be changed: a picture, some words, or both.
#pragma once

#include "editor/sentences/WordPictures.h"

#include <QAbstractButton>

namespace quarters {

class WordButton final : public QAbstractButton {
public:
    /// The words are shown as they are, so they are safe for what users typed. Without words, it is the bare
    /// picture.
    WordButton(QString words, SquarePicture picture);

    void setPicture(SquarePicture picture);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_words;
    SquarePicture m_picture;
};

} // namespace quarters
