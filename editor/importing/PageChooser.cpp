#include "editor/importing/PageChooser.h"

#include "editor/art/CellPicture.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QAbstractListModel>
#include <QGuiApplication>

namespace quarters {

namespace {

constexpr QSize pagePictureSize(100, 180);

/// Only the pages that are seen are drawn.
class PagePictures final : public QAbstractListModel {
public:
    PagePictures(const ImportedLevels& levels, const GameArt& art, QObject* parent)
        : QAbstractListModel(parent)
        , m_levels(levels)
        , m_art(art)
    {
    }

    int rowCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_levels.pages.count);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return index.row() + 1;
        if (role != Qt::DecorationRole)
            return {};
        const DrawnRules picture = drawnRulesOf(*m_levels.game);
        QIcon icon;
        const QPixmap thumbnail
            = thumbnailOfCells(picture.main(), m_levels.drawingOf(index.row()).cells, pagePictureSize,
                               QGuiApplication::palette().window().color(), m_art);
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) // Qt would tint a selected one.
            icon.addPixmap(thumbnail, mode);
        return icon;
    }

private:
    const ImportedLevels& m_levels;
    const GameArt& m_art;
};

} // namespace

PageChooser::PageChooser(const ImportedLevels& levels, const GameArt& art, QWidget* parent) : QDialog(parent)
{
    setObjectName("pageChooser");
    setWindowTitle(tr("Choose a page"));
    m_list->setAccessibleName(windowTitle());
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(pagePictureSize);
    m_list->setSpacing(6);
    m_list->setModel(new PagePictures(levels, art, this));
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
    connect(m_list, &QListView::doubleClicked, this, &QDialog::accept);

    QLabel* question = makeLabel(tr("This has %1 pages. Which one do you want?").arg(levels.pages.count));
    layOutColumn(this, 10, {question, {m_list, 1}, makeDialogButtons(*this, tr("Import"))}, {16, 16, 16, 16});
    m_list->setFocus();
    resize(700, 520);
}

} // namespace quarters
