#include "app/features/campaign/WorldsPage.h"

#include "app/store/packs/Worlds.h"
#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QKeyEvent>
#include <QShowEvent>

namespace quarters {

namespace {

constexpr int tilesInARow = 6;

} // namespace

WorldsPage::WorldsPage(Shell& shell, SharedPack pack) : m_shell(shell), m_pack(std::move(pack))
{
    setObjectName("worldsPage");
    m_title->setWordWrap(true);
    auto* words = new QWidget;
    layOutColumn(words, 2, {m_title, m_summary});
    QPushButton* back = withName("back", makeButton(tr("Back")));
    QBoxLayout* heading = makeRow({m_trophy, {words, 1}});
    heading->setSpacing(zoomed(14));
    layOutColumn(
        this, 8,
        {heading, {makeWorlds(), 1}, makeRow({makeTally(), spareRoom, makeWayOn(), m_standings, back})},
        {22, 12, 22, 12});
    orderTabsByLayout(this);

    connect(m_standings, &QPushButton::clicked, this, [this] { emit standingsWanted(m_pack); });
    connect(back, &QPushButton::clicked, &m_shell, &Shell::goBack);
    connect(&m_services.progress, &Progress::changed, this, &WorldsPage::showProgress);
    // Where there is most to gain.
    const auto medalOf
        = [this](const LevelTile* tile) { return m_services.progress.wins().medalOf(*tile->level()); };
    setFocusProxy(std::ranges::min(m_tiles, {}, medalOf));
}

/// A campaign leads on to its game's puzzle book, and that leads back.
QLayout* WorldsPage::makeWayOn()
{
    QBoxLayout* row = makeRow({});
    for (const SharedPack& other : m_services.packs.ofGame(*m_pack->pack.levels.front().game)) {
        if (other->kind == m_pack->kind)
            continue;
        QPushButton* button
            = withName("otherWorlds",
                       makeButton(other->kind == PackEntry::Kind::Puzzles ? tr("Puzzles") : tr("Campaign")));
        connect(button, &QPushButton::clicked, this, [this, other] { emit worldsWanted(other); });
        row->addWidget(button);
    }
    return row;
}

QLayout* WorldsPage::makeTally()
{
    QBoxLayout* row = makeRow({});
    for (auto& [picture, count] : m_tally) {
        picture = new QLabel;
        count = makeLabel({}, TextRole::Heading);
        row->addWidget(picture);
        row->addWidget(count);
        row->addSpacing(zoomed(12));
    }
    return row;
}

QWidget* WorldsPage::makeWorlds()
{
    auto* worlds = new QWidget;
    QBoxLayout* column = layOutColumn(worlds, 6, {});
    for (int number = 1; const World& world : worldsOf(m_pack)) {
        auto* tiles = new QGridLayout;
        tiles->setSpacing(zoomed(8));
        for (int place = 0; const LevelRef& level : world.levels) {
            LevelTile* tile = m_tiles.emplace_back(new LevelTile(m_services.thumbnails, level));
            tile->installEventFilter(this);
            tiles->addWidget(tile, place / tilesInARow, place % tilesInARow);
            ++place;
            connect(tile, &QAbstractButton::clicked, this, [this, level] {
                m_services.selection.select(level);
                m_services.matches.play(m_services.selection.plan());
            });
        }
        column->addWidget(makeLabel(tr("World %1: %2").arg(number++).arg(world.name), TextRole::Heading));
        column->addLayout(tiles, tiles->rowCount());
    }
    m_scroller->setWidget(worlds);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    return m_scroller;
}

/// Up and Down go to the nearest tile that way. Qt would take them as Left and Right.
bool WorldsPage::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    const QPoint from = static_cast<QWidget*>(watched)->pos();
    std::vector<LevelTile*> beyond = m_tiles;
    std::erase_if(beyond, [&](const LevelTile* tile) {
        return key == Qt::Key_Up ? tile->y() >= from.y() : tile->y() <= from.y();
    });
    if (beyond.empty()) {
        if (key == Qt::Key_Down)
            m_standings->setFocus(Qt::TabFocusReason);
        return true;
    }
    const auto distanceTo = [&](const LevelTile* tile) {
        return std::pair(std::abs(tile->y() - from.y()), std::abs(tile->x() - from.x()));
    };
    LevelTile* next = std::ranges::min(beyond, {}, distanceTo);
    next->setFocus(Qt::TabFocusReason);
    m_scroller->ensureWidgetVisible(next);
    return true;
}

void WorldsPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        showProgress();
}

void WorldsPage::showProgress()
{
    const auto pixmapOf = [this](Medal medal, int side) {
        return medalPixmap(medal, zoomed(side), devicePixelRatio(), m_services.look.theme());
    };
    std::vector<Medal> medals;
    for (LevelTile* tile : m_tiles)
        tile->setMedal(medals.emplace_back(m_services.progress.wins().medalOf(*tile->level())));
    for (std::size_t place = 0; const auto& [picture, count] : m_tally) {
        const Medal medal = allMedals.at(place++);
        picture->setPixmap(pixmapOf(medal, 26));
        count->setNum(static_cast<int>(std::ranges::count(medals, medal)));
        count->setAccessibleDescription(translated(nameOf(medal)));
    }

    // The whole campaign is worth the least of its medals.
    const Medal least = std::ranges::min(medals);
    const auto levelsWithLeast = static_cast<int>(std::ranges::count(medals, least));
    m_trophy->setVisible(least != Medal::None);
    m_trophy->setPixmap(pixmapOf(least, 84));
    m_title->setText(least == Medal::None ? m_pack->title()
                                          : tr("You have finished \"%1\"!").arg(m_pack->title()));
    if (least == Medal::None)
        m_summary->setText(
            tr("Levels won: %1 of %2").arg(std::ssize(medals) - levelsWithLeast).arg(medals.size()));
    else if (least == Medal::Author)
        m_summary->setText(tr("You have the best medal on every level. There is nothing left to win here."));
    else
        m_summary->setText(
            tr("Every level is won. Do better on %n level(s), and this trophy gets better too.", nullptr,
               levelsWithLeast));
}

} // namespace quarters
