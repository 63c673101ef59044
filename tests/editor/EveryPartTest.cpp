// The contract of the ready-made parts: each suits every template of its games, and does what its name says.
#include "gamecore/base/Words.h"
#include "tests/editor/Workshop.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

namespace {

/// How the first player of a game's empty template comes onto, or hits, a few cells in turn.
struct Course {
    std::vector<std::string> rules;
    Cell start;
    Cells cells;
    Cell aside; ///< A cell that the player never meets.
    std::string inputs;
    Ticks ticks = 0; ///< Enough to meet them all, and too few to crash at the edge.
};

Course courseOf(const GameDefinition& game)
{
    std::string firing;
    for (int tick = 200; tick < 500; tick += 10)
        firing += std::to_string(tick) + " 1 fire\n";
    const std::map<std::string, Course> courses{
        {"snake", {{}, {3, 5}, {{6, 5}, {9, 5}, {12, 5}}, {15, 0}, "", 160}},
        {"blockade",
         {{"roundsToWin=1", R"(starts=[[3,7,"right"],[21,13,"left"]])"},
          {3, 7},
          {{6, 7}, {9, 7}, {12, 7}},
          {15, 0},
          "",
          150}},
        {"tetris",
         {{"startPieces=OOO", drawing("startBoard", {"#.........", "####..####", "####..####"})},
          {4, 0},
          {{0, 19}, {1, 19}, {2, 19}},
          {9, 15},
          "5 1 drop",
          60}},
        {"asteroids",
         {{}, {12, 8}, {{12, 6}, {12, 3}, {12, 0}}, {2, 1}, "200 1 thrust press\n320 1 fire", 330}},
        {"invaders",
         {{R"(waves=[{"speed":0,"fireRate":0,"saucerEvery":0}])"},
          {3, 24},
          {{3, 20}, {3, 17}, {3, 14}},
          {20, 2},
          firing,
          500}}};
    return courses.at(game.id);
}

/// A level in the making, with the course that is played on it.
struct PartTrial : Workshop {
    PartTrial(const GameDefinition& definition, std::string part)
        : Workshop(definition)
        , name(std::move(part))
    {
        set(course.rules);
    }

    Match run() const { return played(course.ticks, course.inputs); }
    bool isShooter() const { return game.rules.find("shielded") != nullptr; }

    std::string name;
    Course course = courseOf(game);
    const Cells& way = course.cells;
};

/// The player holds down the buttons of that input from the start.
bool losesSomeTime(const Workshop& level, Ticks ticks, std::string_view inputs = {})
{
    Match match = level.played(1, inputs);
    while (match.ticks() < ticks && !match.isOver() && match.lastEvents().deaths.empty())
        match.step({});
    return !match.lastEvents().deaths.empty();
}

void tryExit(PartTrial& trial)
{
    trial.place(trial.name, {trial.course.aside});
    QVERIFY(!isWon(trial.run()));
    trial.place(trial.name, {trial.way[1]});
    QVERIFY(isWon(trial.run()));
}

/// The first thing opens the second.
void tryOpening(PartTrial& trial)
{
    trial.place(trial.name, {trial.course.aside, trial.course.aside + Cell{0, 2}});
    const std::string barrier = trial.strokes[1].kind;
    QCOMPARE(thingsOf(trial.run(), barrier), 1);
    trial.place(trial.name, {trial.way[0]});
    QCOMPARE(thingsOf(trial.run(), barrier), 0);
}

void trySwitch(PartTrial& trial)
{
    tryOpening(trial);
    trial.place(trial.name, {trial.way[1]});
    QCOMPARE(thingsOf(trial.run(), "gate"), 1);
}

void tryGems(PartTrial& trial)
{
    trial.place(trial.name, trial.way);
    QVERIFY(isWon(trial.run()));
    trial.place(trial.name, {trial.course.aside});
    QVERIFY(!isWon(trial.run()));
}

void tryCrate(PartTrial& trial)
{
    trial.place(trial.name, {trial.way[0], trial.way[1]});
    QVERIFY(isWon(trial.run()));
    trial.paint("target", trial.course.aside);
    QVERIFY(!isWon(trial.run()));
}

void tryGuard(PartTrial& trial)
{
    const Ticks patience = trial.isShooter() ? 30 * ticksPerSecond : trial.course.ticks;
    QVERIFY(!losesSomeTime(trial, patience));
    // It walks away from the player at first, so it is deadly only once it has turned back.
    trial.place(trial.name, {{trial.size().x - 2, trial.course.start.y}});
    QVERIFY(losesSomeTime(trial, patience));
}

void tryTurret(PartTrial& trial)
{
    QVERIFY(!losesSomeTime(trial, 20 * ticksPerSecond));
    trial.place(trial.name, {trial.way[2]});
    QVERIFY(losesSomeTime(trial, 20 * ticksPerSecond));
}

void tryBoss(PartTrial& trial)
{
    trial.set({"lives=99"});
    trial.place(trial.name, {trial.course.aside});
    QVERIFY(!isWon(trial.played(ticksPerMinute)));
    const Match match = playedBy(trial.setup(), {"expert"}, 3 * ticksPerMinute);
    QVERIFY(isWon(match) && thingsOf(match, "boss") == 0);
}

void tryPowerUp(PartTrial& trial)
{
    using Benefit = std::int64_t (*)(const Match&);
    const std::map<std::string, Benefit> benefits{
        {"snake", [](const Match& match) { return -shown(match, "moves"); }},
        {"blockade", [](const Match& match) { return std::int64_t{shown<Cells>(match, "heads").front().x}; }},
        {"tetris",
         [](const Match& match) {
             return std::int64_t{
                 std::ranges::count(joined(shown<std::vector<std::string>>(match, "board")), '.')};
         }},
        {"asteroids",
         [](const Match& match) {
             return std::int64_t{shown<Inspection::Counts>(match, "mix").at("Missile")};
         }},
        {"invaders", [](const Match& match) { return shown(match, "shots"); }}};
    const Benefit benefit = benefits.at(trial.game.id);
    trial.course.ticks -= trial.isShooter() ? 0 : 45;
    trial.place(trial.name, {trial.course.aside});
    const std::int64_t without = benefit(trial.run());
    trial.place(trial.name, {trial.way[0]});
    QVERIFY(benefit(trial.run()) > without);
}

void tryCheckpoints(PartTrial& trial)
{
    trial.place(trial.name, {trial.way[1], trial.way[0], trial.way[2]});
    QVERIFY(!isWon(trial.run()));
    trial.place(trial.name, trial.way);
    QVERIFY(isWon(trial.run()));
}

void tryHill(PartTrial& trial)
{
    // A ship rests where it starts. A snake goes round the edge of the hill, at the template's own speed.
    std::string circling;
    trial.place(trial.name, {trial.course.aside + Cell{0, 1}});
    if (!trial.isShooter()) {
        trial.document.setSome({{"players", 1}});
        const int move = ticksPerSecond / std::get<int>(trial.document.values().at("movesPerSecond"));
        const std::array turns{"right", "down", "left", "up"};
        for (int side = 1; side < 16; ++side)
            circling += std::to_string(3 * move * side + move / 2) + " 1 " + turns.at(side % 4) + '\n';
    }
    const Match away = trial.played(6 * ticksPerSecond, circling);
    QVERIFY(!away.isOver());
    trial.place(trial.name, {trial.course.start});
    QVERIFY(isWon(trial.played(6 * ticksPerSecond, circling)));
}

void tryClosingWall(PartTrial& trial)
{
    // The player goes straight on for ever, and so crosses the edge again and again.
    const std::string_view straightOn = trial.isShooter() ? "0 1 thrust press" : "";
    if (!trial.isShooter())
        trial.set({"wrap=true"});
    if (trial.game.rules.find("growthPeriod") != nullptr)
        trial.set({"growthPeriod=1000"});
    QVERIFY(!losesSomeTime(trial, 25 * ticksPerSecond, straightOn));
    trial.choose(trial.name);
    QCOMPARE(thingsOf(trial.played(9 * ticksPerSecond), "warning"),
             2 * (trial.size().x + trial.size().y - 2));
    QVERIFY(!losesSomeTime(trial, 15 * ticksPerSecond, straightOn));
    QVERIFY(losesSomeTime(trial, 25 * ticksPerSecond, straightOn));
}

void tryNextStage(PartTrial& trial)
{
    trial.place("Gems to collect", {trial.way[0]});
    trial.choose(trial.name);
    trial.paint("gem", trial.course.aside);
    const Match match = trial.run();
    QVERIFY(!isWon(match) && counterOf(match, "stages cleared").front() == 1 && thingsOf(match, "gem") > 0);
}

} // namespace

class EveryPartTest : public QObject {
    Q_OBJECT

private slots:
    void suitsEveryTemplate_data() { listParts(); }

    void suitsEveryTemplate()
    {
        QFETCH(QString, game);
        QFETCH(QString, part);
        const GameDefinition& definition = findGame(catalog(), game.toStdString());
        for (int start = 0; start < std::ssize(templatesFor(definition)); ++start) {
            Workshop level(definition, start);
            QCOMPARE(level.complaints(), "");
            if (part == "Next stage")
                level.place("Gems to collect", {{4, level.size().y - 5}});
            const RuleValues before = level.document.values();
            const int steps = level.document.history().index();
            level.choose(part.toStdString());
            QVERIFY(level.document.history().index() <= steps + 1);
            for (int x = 1; const PaintingStep& stroke : level.strokes)
                level.paint(stroke.kind, {x++, level.size().y / 2 + 2});
            QCOMPARE(level.complaints(), "");
            QVERIFY(level.document.values() != before);
            level.document.history().setIndex(steps);
            QVERIFY(level.document.values() == before);
        }
    }

    void doesWhatItsNameSays_data() { listParts(); }

    void doesWhatItsNameSays()
    {
        QFETCH(QString, game);
        QFETCH(QString, part);
        const QMap<QString, void (*)(PartTrial&)> trials{{"Exit", tryExit},
                                                         {"Key and door", tryOpening},
                                                         {"Gems to collect", tryGems},
                                                         {"Switch", trySwitch},
                                                         {"Crate and target", tryCrate},
                                                         {"Guard", tryGuard},
                                                         {"Turret", tryTurret},
                                                         {"Boss", tryBoss},
                                                         {"Power-up", tryPowerUp},
                                                         {"Checkpoints", tryCheckpoints},
                                                         {"Hill", tryHill},
                                                         {"Closing wall", tryClosingWall},
                                                         {"Next stage", tryNextStage}};
        QVERIFY(trials.contains(part));
        PartTrial trial(findGame(catalog(), game.toStdString()), part.toStdString());
        trials[part](trial);
    }

private:
    static void listParts()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("part");
        for (const GameDefinition* game : catalog()) {
            for (const ReadyPart& part : partsFor(*game)) {
                QTest::addRow("%s in %s", part.id.c_str(), game->id.c_str())
                    << QString::fromStdString(game->id) << QString::fromStdString(part.name);
            }
        }
    }
};

QUARTERS_TEST(EveryPartTest)
#include "EveryPartTest.moc"
