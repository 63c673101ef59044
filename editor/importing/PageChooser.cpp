#include "editor/importing/PageChooser.h"

#include "editor/importing/PagePictures.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

PageChooser::PageChooser(const ImportedLevels& levels, Offer offer, const GameArt& art, QWidget* parent)
    : QDialog(parent)
{
    const bool isCollection = levels.pages.isCollection();
    setObjectName("pageChooser");
    setWindowTitle(isCollection ? tr("Choose a level") : tr("Choose a page"));
    auto* pictures = new PagePictures(levels, art, *this);
    m_list->setAccessibleName(windowTitle());
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(pictures->pictureSize());
    m_list->setSpacing(zoomed(4));
    m_list->setModel(pictures);

    const QString question = isCollection ? tr("This has %1 levels. Which one do you want?")
                                          : tr("This has %1 pages. Which one do you want?");
    QLabel* problems = withName("pageProblems", makeRemark(TextRole::Problem));
    QPushButton* takeAll = withName("takeAll", makeButton(tr("Import &all")));
    QPushButton* takeOne = makePrimaryButton(tr("Import"));
    QLayout* buttons = makeRow({takeAll, makeDialogButtons(*this, takeOne)});
    layOutColumn(this, 10, {makeLabel(question.arg(levels.pages.count)), {m_list, 1}, problems, buttons},
                 {16, 16, 16, 16});
    takeAll->setVisible(offer == Offer::OneOrAll);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [=, this] {
        problems->setText(pictures->problemsOf(static_cast<int>(page())));
        problems->setVisible(!problems->text().isEmpty());
        takeOne->setEnabled(problems->text().isEmpty());
    });
    connect(m_list, &QListView::doubleClicked, takeOne, &QPushButton::click);
    connect(takeAll, &QPushButton::clicked, this, [this] {
        m_wantsAll = true;
        accept();
    });
    m_list->setCurrentIndex(pictures->index(0));
    m_list->setFocus();
    resize(zoomed(QSize(700, 520)));
}

} // namespace quarters
