#include "app/features/editing/NewLevelDialog.h"

#include "app/store/presets/BuiltInParts.h"
#include "app/ui/cards/Thumbnails.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QTabBar>

#include <algorithm>

namespace quarters {

namespace {

constexpr QSize templatePicture(156, 112);

} // namespace

NewLevelDialog::NewLevelDialog(QWidget* parent, const GameList& games, const GameDefinition& first,
                               const GameArt& art)
    : QDialog(parent)
    , m_art(art)
    , m_list(
          withName("templates", new PictureList({.picture = templatePicture, .width = 168, .mostRows = 2})))
    , m_description(makeRemark(TextRole::Muted))
{
    setWindowTitle(tr("New level"));
    auto* tabs = withName("templateGames", new QTabBar);
    tabs->setAccessibleName(tr("Game"));
    tabs->setExpanding(false);
    for (const GameDefinition* game : games)
        tabs->addTab(translated(game->title));
    tabs->setCurrentIndex(static_cast<int>(std::ranges::find(games, &first) - games.begin()));
    m_list->setAccessibleName(tr("Templates"));
    m_list->setMinimumWidth(m_list->widthFor(4));
    m_list->setMouseTracking(true);
    QPushButton* cancel = withName("cancel", makeButton(translated(phrase("Editor", "Cancel"))));
    layOutColumn(this, 10,
                 {makeLabel(tr("What do you want to start from?"), TextRole::Heading),
                  tabs,
                  {m_list, 1},
                  makeRow({{m_description, 1}, cancel})},
                 {16, 14, 16, 14});

    connect(tabs, &QTabBar::currentChanged, this,
            [this, &games](int index) { showTemplatesOf(*games[index]); });
    connect(m_list, &PictureList::picked, this, &QDialog::accept);
    connect(m_list, &PictureList::currentRowChanged, this, &NewLevelDialog::describe);
    connect(m_list, &PictureList::entered, this, [this](const QModelIndex& index) { describe(index.row()); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    showTemplatesOf(first);
    m_list->setFocus();
}

void NewLevelDialog::showTemplatesOf(const GameDefinition& game)
{
    m_list->clear();
    m_game = &game;
    m_templates = templatesFor(game);
    for (const Preset& level : m_templates) {
        const Match match = matchOnShow(game, level.rules);
        m_list->put(m_list->count(),
                    m_art.still(match, zoomed(templatePicture) * devicePixelRatio(), devicePixelRatio()),
                    translatedPresetWords(level.name), translatedPresetWords(level.description));
    }
    m_list->setCurrentRow(0);
}

void NewLevelDialog::describe(int row)
{
    m_description->setText(row >= 0 ? translatedPresetWords(m_templates[row].description) : QString());
}

} // namespace quarters
