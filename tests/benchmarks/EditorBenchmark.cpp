// What the editor costs in processor time: a step of each tool and command on the largest arena, in the real
// window with every pane and the draft, and a trial of each game's default rules. It uses a data folder of
// its own.
#include "app/Arcade.h"
#include "app/store/files/Files.h"
#include "editor/painter/GridCanvas.h"
#include "editor/trial/Trial.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>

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

/// Walls, fruit and portals all over the largest arena.
RuleValues mazeLevel()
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
    return {{"width", 255}, {"height", 255}, {"walls", maze}};
}

/// 5,000 things of 16 kinds, strewn over 64 layers of the largest arena, with a sentence for each kind.
RuleValues layeredLevel()
{
    constexpr int kindCount = 16;
    const auto nameOf = [](int kind) { return std::string(1, static_cast<char>('a' + kind % kindCount)); };
    Records kinds;
    Records sentences;
    for (int kind = 0; kind < kindCount; ++kind) {
        kinds.push_back({{{"name", nameOf(kind)},
                          {"symbol", nameOf(kind)},
                          {"look", std::string(namedPictures[kind].key)},
                          {"touch", "collect"}}});
        sentences.push_back({{{"when", Records{{{{"touched", nameOf(kind)}}}}},
                              {"do", Records{{{{"remove", nameOf(kind + 1)}}}}}}});
    }
    std::vector<CellGrid> grids(logic::maxLayers, CellGrid(255, 255));
    for (int thing = 0; thing < logic::maxThings; ++thing)
        grids[thing % grids.size()].set({thing * 13 % 255, thing * 13 / 255}, nameOf(thing / 3).front());
    Records layers;
    for (const CellGrid& grid : grids)
        layers.push_back({{{"name", std::to_string(layers.size())}, {"rows", grid}}});
    return {{"width", 255}, {"height", 255}, {"kinds", kinds}, {"layers", layers}, {"logic", sentences}};
}

/// Lets the work run that waits for a pause in the edits, such as writing the draft.
void waitForPause()
{
    QEventLoop loop;
    QTimer::singleShot(700, &loop, &QEventLoop::quit);
    loop.exec();
}

void measurePainting(const char* title, const QString& file, const RuleValues& level,
                     const std::string& brush)
{
    Arcade arcade(catalog(), {.file = file});
    arcade.shell().resize(1920, 1080);
    waitForPause();
    GridCanvas& canvas = *arcade.shell().findChild<GridCanvas*>();
    DrawingEditor& editor = canvas.editor();
    RulesDocument& document = editor.document();
    document.setSome(level);
    editor.chooseKind(brush);
    waitForPause();
    std::printf("%s, 255x255 at 1920x1080\n", title);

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
        std::printf("  %-12s %6.2f ms a step\n", name, ms / times);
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
    editor.setToolKind(ToolKind::Pencil);
    const auto click = [&](Cell cell, bool erases) {
        editor.beginStroke({.cell = cell, .erases = erases});
        editor.endStroke();
    };
    measure("whole click", [&](int time) { click({3 + 5 * time, 3}, false); });
    click({3, 3}, false);
    std::printf("  %-12s %6.2f ms once, for the draft and the slow panes\n", "pause",
                editorCpuMs(waitForPause));
    document.history().setIndex(1);
    editor.setBrush(editor.firstBrush());
    editor.setToolKind(ToolKind::Fill);
    measure("fill", [&](int time) { click({3, 3}, time % 2 == 1); });
    editor.select(editor.arena());
    measure("move all", dragging);
    measure("turn all", [&](int /*time*/) { editor.reshape(Reshape::TurnRight); });
    measure("copy all", [&](int /*time*/) { editor.copy(); });
    measure("paste all", [&](int /*time*/) { editor.paste({}); }, [&] { editor.erase(); });
    measure("resize", [&](int time) { editor.resizeTo({time % 2, 0, 255 - time % 2, 255}); });
    document.history().setIndex(0); // The next window then finds no draft to ask about.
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
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform complains of every window.
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QUARTERS_BIND", "127.0.0.1");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    const QApplication application(argc, argv);
    if (!dataFolder().startsWith(home.path()))
        qFatal("This system does not take its data folder from XDG_DATA_HOME.");
    const QString file = home.filePath("mine.json");
    writeFileAtomically(file, R"({"game": "snake", "name": "Mine", "rules": {"width": 20}})");
    measurePainting("5,000 things in 64 layers", file, layeredLevel(), "a");
    measurePainting("A maze", file, mazeLevel(), "wall");
    measureTrials();
    return 0;
}
