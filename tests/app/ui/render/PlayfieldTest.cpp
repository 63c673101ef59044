#include "app/ui/render/Playfield.h"

#include "gamecore/Catalog.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QPaintEvent>
#include <QScreen>
#include <QTest>

namespace quarters::test {

class PlayfieldTest : public QObject {
    Q_OBJECT

    static void showAt(Playfield& playfield, QSize size)
    {
        playfield.resize(size);
        playfield.show();
        QVERIFY(QTest::qWaitForWindowExposed(&playfield));
    }

    /// What is really on the screen, with no further painting.
    static QImage onScreen(QWidget& playfield)
    {
        QCoreApplication::processEvents();
        return playfield.screen()
            ->grabWindow(playfield.winId())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_painted += static_cast<QPaintEvent*>(event)->region();
        return false;
    }

    Look m_look;
    QRegion m_painted;

private slots:
    void repaintingOnlyWhatChangedGivesTheSamePicture_data()
    {
        QTest::addColumn<QByteArray>("scenery");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("in a scenery") << QByteArray("castle");
    }

    void repaintingOnlyWhatChangedGivesTheSamePicture()
    {
        QFETCH(QByteArray, scenery);
        Playfield playfield(m_look);
        playfield.setScenery(scenery.toStdString());
        showAt(playfield, {701, 503});
        for (const GameDefinition* game : catalog()) {
            Match match(setupOf(*game));
            Bots bots(match, everydayLineup(*game));
            while (match.ticks() < 500) {
                Input input;
                bots.act(match, input);
                match.step(input);
                playfield.display(match);
                if (match.ticks() % 5 == 0)
                    QCoreApplication::processEvents();
            }
            const QImage patched = onScreen(playfield);
            emit m_look.changed();
            QVERIFY2(patched == onScreen(playfield), game->id.c_str());
            QVERIFY(!patched.allGray());
        }
    }

    void portalsTooSmallToReadAreShownLarger()
    {
        Playfield playfield(m_look);
        showAt(playfield, {701, 503});
        const auto coversTheNextCell = [&](const char* width) {
            const auto besideThePortal = [&](const std::string& walls) {
                playfield.display(Match(setupOf(findGame(catalog(), "snake"), {width, walls})));
                return onScreen(playfield).pixel(playfield.placeOf({30, 20, 10, 10}).center().toPoint());
            };
            return besideThePortal(drawing("walls", {"", "", "..A....A"}))
                != besideThePortal(drawing("walls", {"", "", "......AA"}));
        };
        QVERIFY(coversTheNextCell("width=160"));
        QVERIFY(!coversTheNextCell("width=20"));
    }

    void aCrowdLooksTheSameAsWhenQPainterDrawsEachFigure()
    {
        Playfield playfield(m_look);
        showAt(playfield, {701, 503});
        Match match(setupOf(findGame(catalog(), "asteroids"), {"players=0", R"(waves=[{"rocks": 500}])"}));
        play(match, 2 * Ticks{ticksPerSecond});
        playfield.display(match);
        QVERIFY(playfield.frame().outlines.size() >= Canvas::crowd);
        const QImage blended = onScreen(playfield);
        playfield.viewport()->repaint(QRegion(playfield.rect()) - QRect(0, 0, 1, 1)); // Two patches.
        QVERIFY(blended == onScreen(playfield));
    }

    void aSnakesMoveRepaintsOnlyItsEnds()
    {
        Playfield playfield(m_look);
        showAt(playfield, {780, 480});
        Match match(setupOf(findGame(catalog(), "snake"), {"startLength=40", "movesPerSecond=60"}));
        playfield.display(match);
        QCoreApplication::processEvents();

        playfield.viewport()->installEventFilter(this);
        match.step({});
        playfield.display(match);
        QCoreApplication::processEvents();
        const auto cell
            = [&](int x) { return playfield.placeOf(playfield.frame().board.areaOf({x, 25})).toRect(); };
        QCOMPARE(m_painted, QRegion(cell(11) | cell(12)) + (cell(50) | cell(51)));
    }

    void whatLiesOverAPlayfieldIsNotPaintedOut()
    {
        QWidget window;
        Playfield playfield(m_look, &window);
        playfield.setGeometry(20, 30, 600, 400);
        QWidget notice(&window);
        notice.setPalette(Qt::magenta);
        notice.setAutoFillBackground(true);
        notice.setGeometry(300, 100, 300, 300);
        window.resize(640, 460);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        Match match(setupOf(findGame(catalog(), "snake"), {"movesPerSecond=30"}));
        for (const bool isCovered : {true, false}) {
            notice.setVisible(isCovered);
            for (int tick = 0; tick < 30; ++tick) {
                QCoreApplication::processEvents();
                match.step({});
                playfield.display(match);
            }
            const QImage patched = onScreen(window);
            window.repaint();
            QVERIFY(patched == onScreen(window));
        }
    }

    void theDimmingAndTheRecoilEndInTheStillPicture()
    {
        Playfield playfield(m_look);
        showAt(playfield, {400, 300});
        Match match(setupOf(findGame(catalog(), "snake"), {"width=12", "height=9", "wrap=false"}));
        play(match, ticksPerMinute);
        playfield.display(match);
        playfield.react(match.lastEvents());
        playfield.setCover({.dimming = 160});
        const QImage struck = onScreen(playfield);
        QTRY_VERIFY_WITH_TIMEOUT(!playfield.hasEffects(), 60'000);
        const QImage settled = onScreen(playfield);
        emit m_look.changed();
        QVERIFY(settled == onScreen(playfield));
        QVERIFY(settled != struck);
    }

    void theWinningMoveIsShownComplete()
    {
        Match match(setupOf(findGame(catalog(), "snake"), cratePuzzle({"..ct"})));
        const auto keys = match.definition().buttonKeys();
        const auto right = static_cast<int>(std::ranges::find(keys, "right") - keys.begin());
        while (!match.isOver() && match.ticks() < ticksPerMinute)
            match.step({{0, right, match.ticks() % 20 == 0}});
        QCOMPARE(match.status().outcome, Outcome::Won);
        Frame atRest;
        match.draw(atRest);
        Playfield playfield(m_look);
        playfield.display(match);
        QVERIFY(playfield.frame().things == atRest.things);
    }

    void aHaloRingsOnlyThatSeatsHead()
    {
        Playfield playfield(m_look);
        playfield.setHaloedSeats({1});
        const Match match(setupOf(findGame(catalog(), "blockade")));
        playfield.display(match);
        const Frame& frame = playfield.frame();
        QCOMPARE(frame.outlines.size(), 1U);
        QVERIFY(frame.outlines[0].center == frame.board.areaOf(shown<Cells>(match, "heads")[1]).center());
    }

    void theFrameKeepsItsProportionsAndTakesTheRoom()
    {
        Playfield playfield(m_look);
        showAt(playfield, {600, 700});
        playfield.display(Match(setupOf(findGame(catalog(), "snake"))));
        QCOMPARE(playfield.placeOf(playfield.frame().board.area()).size(), QSizeF(580, 290));
    }

    void reducedFlashingHasNoSparksOrShaking()
    {
        Playfield playfield(m_look);
        showAt(playfield, {400, 300});
        const Match match(setupOf(findGame(catalog(), "snake")));
        const auto showsEffects = [&] {
            playfield.stopEffects();
            playfield.display(match);
            const QImage still = onScreen(playfield);
            playfield.react({.bursts = {{.at = {200, 200}, .reach = 50}}, .shake = 100});
            playfield.display(match);
            playfield.viewport()->repaint();
            return still != playfield.grab().toImage().convertToFormat(QImage::Format_RGB32);
        };
        QVERIFY(showsEffects());
        m_look.setCalm(true);
        QVERIFY(!showsEffects());
        m_look.setCalm(false);
    }
};

QUARTERS_TEST(PlayfieldTest)

} // namespace quarters::test

#include "PlayfieldTest.moc"
