// What the editor costs in processor time: a step of each tool and command on the largest
// arena with the form beside it, and a trial of each game's default rules.
#include "app/features/editing/EditorArt.h"
#include "editor/EditorTabs.h"
#include "editor/form/RulesPane.h"
#include "editor/painter/GridCanvas.h"
#include "editor/trial/Trial.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QClipboard>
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

/// The largest Snake arena, with walls, fruit and portals all over it.
void openLargestLevel(RulesDocument& document)
{
    CellGrid maze(255, 255);
    for (int i = 0; i < 255 * 255; ++i) {
        const Cell cell{i % 255, i / 255};
        maze.setFilled(cell, cell.y % 4 == 0 && cell.x % 8 != 0);
        if (cell.y % 16 == 2 && cell.x % 16 == 2)
            maze.set(cell, '*');
    }
    for (int link = 0; link < 26; ++link) {
        maze.set({9 * link + 1, 1}, static_cast<char>('A' + link));
        maze.set({9 * link + 1, 253}, static_cast<char>('A' + link));
    }
    document.setSome({{"width", 255}, {"height", 255}, {"walls", maze}});
}

void measurePainting(const Look& look)
{
    const GameDefinition& game = findGame(catalog(), "snake");
    RulesDocument document(game);
    openLargestLevel(document);

    const EditorArt art(look);
    QWidget window;
    auto* layout = new QHBoxLayout(&window);
    LevelCursor cursor(document);
    auto* tabs = new EditorTabs(game, document, cursor, new QWidget, art);
    layout->addWidget(tabs, 1);
    layout->addWidget(new RulesPane(document));
    tabs->showRule(*game.rules.find("walls"));
    window.resize(1920, 1080);
    window.show();
    QApplication::processEvents();

    GridCanvas& canvas = *tabs->findChild<GridCanvas*>();
    DrawingEditor& editor = canvas.editor();
    constexpr int times = 50;
    const auto measure = [&](
                             const char* name, const std::function<void(int)>& step,
                             const std::function<void()>& prepare = [] {}) {
        double ms = 0;
        for (int time = 0; time < times; ++time) {
            prepare();
            QApplication::processEvents();
            ms += editorCpuMs([&] {
                step(time);
                QApplication::processEvents();
            });
        }
        editor.endStroke();
        document.history().setIndex(1);
        QApplication::processEvents();
        std::printf("%-12s %6.2f ms a step at 255x255, 1920x1080\n", name, ms / times);
    };
    const auto dragging = [&](int time) {
        pointAt(canvas, time == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove,
                {3 + 5 * time, 3 + 2 * time});
    };
    QApplication::clipboard()->setText("####\n#..#\n####");
    for (const auto& [kind, name] : {std::pair(ToolKind::Pencil, "pencil"),
                                     {ToolKind::Line, "line"},
                                     {ToolKind::Rectangle, "rectangle"},
                                     {ToolKind::Stamp, "stamp"}}) {
        editor.setToolKind(kind);
        measure(name, dragging);
    }
    editor.setToolKind(ToolKind::Fill);
    measure("fill", [&](int time) {
        editor.beginStroke({.cell = {3, 3}, .erases = time % 2 == 1});
        editor.endStroke();
    });
    editor.select(editor.arena());
    measure("move all", dragging);
    measure("turn all", [&](int /*time*/) { editor.reshape(Reshape::TurnRight); });
    measure("copy all", [&](int /*time*/) { editor.copy(); });
    measure("paste all", [&](int /*time*/) { editor.paste({}); }, [&] { editor.erase(); });
    measure("resize", [&](int time) { editor.resizeTo({time % 2, 0, 255 - time % 2, 255}); });
}

void measureTrial(const GameDefinition& game, const RuleValues& rules, const char* name, int count)
{
    const std::atomic<bool> cancelled;
    TrialGames games;
    const auto playGame
        = [&] { games.push_back(*playTrialGame(trialPlan(game, rules), games.size() + 1, cancelled)); };
    const double first = editorCpuMs(playGame);
    const double rest = editorCpuMs([&] {
        while (std::ssize(games) < count)
            playGame();
    });
    std::printf("%-16s %6.0f ms to the first figures, %6.2f s for %d trial games: %d won, %d lost\n", name,
                first, (first + rest) / 1000, count, countOutcomes(games, Outcome::Won),
                countOutcomes(games, Outcome::Lost));
}

void measureTrials()
{
    for (const GameDefinition* game : catalog())
        measureTrial(*game, game->rules.defaults(), game->id.c_str(), gamesPerTrial);
    const GameDefinition& duel = findGame(catalog(), "blockade");
    RuleValues longest{{"width", 255}, {"height", 255}, {"movesPerSecond", 60}, {"roundsToWin", 99}};
    longest.merge(duel.rules.defaults());
    measureTrial(duel, longest, "longest blockade", 3);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Look look;
    measurePainting(look);
    measureTrials();
    return 0;
}
