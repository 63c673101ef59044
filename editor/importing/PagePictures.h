// The pages of an import as a list of pictures. Only the pages that are seen are read and drawn.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/levels/LevelImport.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>

namespace quarters {

class PagePictures final : public QAbstractListModel {
    Q_OBJECT

public:
    /// The levels outlive it.
    PagePictures(const ImportedLevels& levels, const GameArt& art, QWidget& owner);

    QSize pictureSize() const;
    /// Why that page cannot be played; empty if it can.
    QString problemsOf(int page) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString captionOf(int page) const;
    QIcon iconOf(int page) const;
    QPixmap pictureOf(int page) const;

    const ImportedLevels& m_levels;
    const GameArt& m_art;
    QWidget& m_owner;
    mutable QCache<int, QIcon> m_icons{200};
};

} // namespace quarters
