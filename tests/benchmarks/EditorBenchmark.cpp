// What the editor costs in processor time: a move of each painting tool on the largest
// arena with the form beside it, and a trial of each game's default rules.
#include "app/ui/look/Look.h"
#include "editor/EditorTabs.h"
#include "editor/form/RulesPane.h"
#include "editor/painter/GridCanvas.h"
#include "editor/trial/Trial.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QMouseEvent>

#include <cstdio>
#include <ctime>

using namespace quarters;

namespace {

double editorCpuMs(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void pointAt(GridCanvas& canvas, QEvent::Type type, Cell cell)
{
    const QPointF place = canvas.areaOf(cell).center();
    QMouseEvent event(type, place, place, Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(canvas.viewport(), &event);
    QApplication::processEvents();
}

void measurePainting()
{
    const GameDefinition& game = findGame(catalog(), "snake");
    const Rule& walls = *game.rules.find("walls");
    RulesDocument document(game.rules);
    document.set(*game.rules.find("width"), 255);
    document.set(*game.rules.find("height"), 255);
    CellGrid maze(255, 255);
    for (int i = 0; i < 255 * 255; ++i)
        maze.setFilled({i % 255, i / 255}, i / 255 % 4 == 0 && i % 255 % 8 != 0);
    document.set(walls, maze);

    QWidget window;
    auto* layout = new QHBoxLayout(&window);
    auto* stage
        = new EditorTabs(game, document, new QWidget, [](Color /*role*/) { return QColor(Qt::gray); });
    layout->addWidget(stage, 1);
    layout->addWidget(new RulesPane(document));
    stage->showRule(walls);
    window.resize(1920, 1080);
    window.show();
    QApplication::processEvents();

    GridCanvas& canvas = *stage->findChild<QWidget*>("walls.page")->findChild<GridCanvas*>();
    for (const auto& [tool, name] :
         {std::pair(Tool::Pencil, "pencil"), {Tool::Line, "line"}, {Tool::Rectangle, "rectangle"}}) {
        constexpr int moves = 100;
        canvas.setTool(tool);
        const double ms = editorCpuMs([&] {
            pointAt(canvas, QEvent::MouseButtonPress, {3, 3});
            for (int move = 1; move < moves; ++move)
                pointAt(canvas, QEvent::MouseMove, {2 * move, 3 + move});
        });
        pointAt(canvas, QEvent::MouseButtonRelease, {3, 3});
        document.history().undo();
        std::printf("%-10s %6.2f ms a move at 255x255, 1920x1080\n", name, ms / moves);
    }
}

void measureTrial(const GameDefinition& game)
{
    const std::atomic<bool> cancelled;
    TrialGames games;
    const double ms = editorCpuMs([&] {
        for (int seed = 1; seed <= gamesPerTrial; ++seed)
            games.push_back(*playTrialGame(game, game.rules.defaults(), seed, cancelled));
    });
    std::printf("%-10s %6.2f s for %d trial games: %d won, %d lost\n", game.id.c_str(), ms / 1000,
                gamesPerTrial, countOutcomes(games, Outcome::Won), countOutcomes(games, Outcome::Lost));
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Look look;
    measurePainting();
    for (const GameDefinition* game : catalog())
        measureTrial(*game);
    return 0;
}
