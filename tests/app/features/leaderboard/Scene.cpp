#include "tests/app/features/leaderboard/Scene.h"

#include "app/store/files/Files.h"
#include "tests/support/Matches.h"

#include <QComboBox>
#include <QTableView>

namespace quarters::test {

void writeFruitPresets()
{
    const QString folder = dataFolder() + "/presets/snake/";
    ensureFolder(folder);
    const QString preset = R"({"game": "snake", "name": "%1", "rules": {"width": 10, "height": 6, "wrap": %2,
                               "growthWait": 0, "fruitCount": 100, "movesPerSecond": 30}})";
    writeFileAtomically(folder + "brief.json", preset.arg("Brief", "false").toStdString());
    writeFileAtomically(folder + "endless.json", preset.arg("Endless", "true").toStdString());
    writeFileAtomically(
        folder + "company.json",
        R"({"game": "snake", "name": "Company", "rules": {"players": 3, "fruitGoal": 1000}})");
}

LaunchOptions playing(const QString& preset)
{
    return {.game = "snake", .preset = preset};
}

const Match& matchOf(Player& player)
{
    return player.session()->match();
}

QString scoreOf(Player& player)
{
    return QString::number(matchOf(player).status().scores[0]);
}

bool pressAKey(Player& player)
{
    if (!player.waitFor(State::Playing))
        return false;
    player.tap(Qt::Key_Right);
    return player.waitFor([&] { return !player.session()->replay().inputs.empty(); });
}

bool scoreAndPause(Player& player)
{
    const bool scored
        = player.waitFor([&] { return matchOf(player).status().scores[0] > 0; }) && pressAKey(player);
    player.tap(Qt::Key_P);
    return scored && player.state() == State::Paused;
}

ScoreStore scoresOnDisk()
{
    return {catalog(), dataFolder()};
}

QStringList enteredResults(const std::string& game)
{
    ScoreStore store = scoresOnDisk();
    QStringList lines;
    for (const ScoreTable& table : store.tables(game)) {
        for (const Entry& entry : store.entries(table.key))
            lines.push_back(entry.player.shownName(findGame(catalog(), game)) + ' '
                            + QString::number(entry.score));
    }
    return lines;
}

PlayedGame snakeGame(const QString& name, Ticks ticks, std::uint64_t seed)
{
    const MatchPlan plan{setupOf(findGame(catalog(), "snake"), {}, seed), {"casual"}, "Classic"};
    PlayedGame game{recordedGame(plan, ticks), playedBy(plan.setup, plan.lineup, ticks).status(), {name}};
    game.replay.plan.lineup = {};
    game.status.outcome = Outcome::Lost;
    return game;
}

QStringList columnOf(Player& player, const QString& table, const QString& title)
{
    QStringList cells;
    const auto* view = player.find<QTableView>(table);
    for (int column = 0; view != nullptr && column < view->model()->columnCount(); ++column) {
        const QAbstractItemModel& model = *view->model();
        for (int row = 0; model.headerData(column, Qt::Horizontal) == title && row < model.rowCount(); ++row)
            cells.push_back(model.index(row, column).data().toString());
    }
    return cells;
}

bool waitForText(Player& player, const QString& objectName, const QString& part)
{
    const bool appeared = player.waitFor([&] { return player.textOf(objectName).contains(part); });
    if (!appeared)
        qWarning() << objectName << "says" << player.textOf(objectName);
    return appeared;
}

bool waitForNames(Player& player, const QStringList& names)
{
    const bool appeared = player.waitFor([&] { return columnOf(player, "entries", "Name") == names; });
    if (!appeared)
        qWarning() << "The table has" << columnOf(player, "entries", "Name");
    return appeared;
}

void choose(Player& player, const QString& list, const QString& start)
{
    auto* box = player.find<QComboBox>(list);
    QVERIFY(box != nullptr);
    const int wanted = box->findText(start, Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, qPrintable(start));
    box->setCurrentIndex(wanted);
    emit box->activated(wanted);
}

} // namespace quarters::test
