// What can still be seen of a game under the countdown and the cards, judged by the pixels.
#include "app/ui/play/ResultCard.h"
#include "app/ui/play/SeatMarks.h"
#include "gamecore/Catalog.h"
#include "tests/app/ui/look/Contrast.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QGridLayout>
#include <QTest>

namespace quarters::test {

class OverlayTest : public QObject {
    Q_OBJECT

    struct Screen : QWidget {
        Playfield* playfield;
        Overlay* overlay;

        Screen(const Look& look, const Match& match, QSize size = {1280, 660})
            : playfield(new Playfield(look, this))
            , overlay(new Overlay(look, *playfield, this))
        {
            auto* grid = new QGridLayout(this);
            grid->setContentsMargins({});
            grid->addWidget(playfield, 0, 0);
            grid->addWidget(overlay, 0, 0);
            resize(size);
            show();
            playfield->display(match);
        }

        QImage picture()
        {
            QCoreApplication::processEvents();
            return grab().toImage();
        }

        QRect card() const
        {
            return overlay->findChild<QLabel*>("overlayDetail")->parentWidget()->geometry();
        }
        QRect placeOf(const Rect& area) const { return playfield->placeOf(area).toRect(); }
    };

    static Match matchOf(const char* game, const std::vector<std::string>& changes = {}, Ticks ticks = 0)
    {
        const Setup setup = setupOf(findGame(catalog(), game), changes);
        return playedBy(setup, everydayLineup(*setup.game), ticks);
    }

    static OverlayCard cardOf(const Match& match)
    {
        return resultCard(match, match.status(), Seating::of({match.setup()}));
    }

    static void checkWordsAreWholeAndReadable(Screen& screen, const Theme& theme)
    {
        const QImage picture = screen.picture();
        const std::vector<QRect> words = screen.playfield->placesOfWords();
        QVERIFY(words.size() >= 2 * screen.playfield->frame().readouts.size());
        for (const QRect& place : words)
            QVERIFY(!screen.card().intersects(place));
        for (const QRect& place : std::span(words).last(2 * screen.playfield->frame().readouts.size())) {
            QCOMPARE(picture.pixelColor(place.topLeft()), theme.window);
            QCOMPARE(picture.pixelColor(place.bottomRight()), theme.window);
            QVERIFY(bestContrast(picture, place, theme.window) >= 4.5);
        }
    }

    /// The square round all that the count paints.
    static QRect placeOfCount(Screen& screen)
    {
        screen.playfield->setCover({.dimming = 50});
        const QImage bare = screen.picture();
        screen.overlay->showCount(3);
        const QImage counting = screen.picture();
        QRect place;
        for (int y = 0; y < bare.height(); ++y) {
            for (int x = 0; x < bare.width(); ++x) {
                if (bare.pixel(x, y) != counting.pixel(x, y))
                    place |= QRect(x, y, 1, 1);
            }
        }
        return place.adjusted(1, 1, -1, -1);
    }

    Look m_look;

private slots:
    void init() { m_look.setTheme(ThemeKind::Dark); }

    void theCardNamesTheWinningTeamAndItsMembers()
    {
        Match match = matchOf("blockade", {"players=4", "teams=[1,2,1,2]"});
        match.step({{0, leaveButton}, {2, leaveButton}});
        const auto cardFor = [&](const Seating& here) {
            return resultCard(match, match.status(), here, {Text(), Text::literal("Bo")});
        };
        QCOMPARE(cardFor({}).title, "Team 2 wins!");
        QVERIFY(cardFor({}).detail.startsWith("Won by Bo and Player 4\n"));
        QCOMPARE(cardFor(Seating::alone(match.setup(), 3)).title, "Your team wins!");
        QCOMPARE(cardFor(Seating::alone(match.setup(), 2)).title, "Your team loses");
        QCOMPARE(scoresText({.scores = {3, 1, 3, 1}}, match.format(), 3).english(), "1 : 3");
    }

    void aPauseHidesTetrisAndTheCountdownShowsItAgain()
    {
        const auto withSeed = [](std::uint64_t seed) {
            Match match(setupOf(findGame(catalog(), "tetris"), {"garbageRows=6"}, seed));
            play(match, 2, "0 1 hold");
            return match;
        };
        Screen one(m_look, withSeed(1));
        Screen other(m_look, withSeed(2));
        const QImage before = one.picture();
        QVERIFY(before != other.picture());
        for (Screen* screen : {&one, &other})
            screen->overlay->showCard(pauseCard({}));
        QVERIFY(one.picture() == other.picture());

        one.overlay->showCount(3);
        QVERIFY(!one.playfield->placesOfFigures().empty());
        one.overlay->dismiss();
        QVERIFY(one.picture() == before);
    }

    void theCountdownHidesARoundsOwnCount()
    {
        for (const char* game : {"blockade", "tetris"}) {
            Match match(setupOf(findGame(catalog(), game), {"players=2", "roundsToWin=2"}));
            while (match.status().level == 1 && match.ticks() < ticksPerHour)
                play(match, 2, match.definition().id == "tetris" ? "0 1 drop" : "");
            Screen screen(m_look, match);
            const auto counts = std::ranges::count(screen.playfield->frame().labels, "3",
                                                   [](const Label& label) { return label.text.english(); });
            QVERIFY(counts > 0);
            const auto words = std::ssize(screen.playfield->placesOfWords());
            screen.overlay->showCount(3);
            QCOMPARE(std::ssize(screen.playfield->placesOfWords()), words - counts);
        }
    }

    void aPauseLeavesOtherGamesInView()
    {
        Screen screen(m_look, matchOf("invaders", {}, ticksPerSecond));
        screen.overlay->showCard(pauseCard({}));
        QVERIFY(screen.playfield->placesOfFigures().size() > 50);
    }

    void besideACardEveryReadoutIsWholeAndReadable()
    {
        for (const GameDefinition* game : catalog()) {
            const Match match = matchOf(game->id.c_str(), {}, 10 * ticksPerSecond);
            for (const ThemeKind kind : allThemes) {
                m_look.setTheme(kind);
                Screen screen(m_look, match);
                screen.overlay->showCard(pauseCard({}));
                checkWordsAreWholeAndReadable(screen, m_look.theme());
                screen.resize(760, 470);
                checkWordsAreWholeAndReadable(screen, m_look.theme());
            }
        }
    }

    void aWordThatTheCardWouldCutIsLeftOut()
    {
        Match match = matchOf("tetris", {"width=4", "startPieces=I", "previews=3"});
        play(match, 2, "0 1 drop");
        Screen screen(m_look, match);
        const std::size_t words = screen.playfield->placesOfWords().size();
        screen.overlay->showCard(pauseCard({}));
        checkWordsAreWholeAndReadable(screen, m_look.theme());
        QVERIFY(screen.playfield->placesOfWords().size() < words);
    }

    void aCardLeavesInViewWhoStartsWhere()
    {
        for (const char* starts : {"starts=[[8, 8], [23, 23]]", "starts=[[12, 16], [20, 16]]"}) {
            Screen screen(m_look, matchOf("blockade", {starts}));
            const std::vector<QRect> words = screen.playfield->placesOfWords();
            screen.overlay->showCard(
                {.title = "Blockade", .detail = "Classic", .steps = {{"ready", "Ready", {}}}});
            screen.picture();
            QVERIFY(screen.playfield->placesOfWords() == words);
        }
    }

    void aVictoryIsBrightAndItsFiguresCanBeRead()
    {
        const Match match = matchOf("tetris", {"goalLines=2"}, ticksPerHour);
        QCOMPARE(match.status().outcome, Outcome::Won);
        for (const ThemeKind kind : allThemes) {
            m_look.setTheme(kind);
            Screen screen(m_look, match);
            screen.overlay->showCard(cardOf(match));
            checkWordsAreWholeAndReadable(screen, m_look.theme());
            const QImage picture = screen.picture();
            const QRect card = screen.card();
            QVERIFY(goldenPixels(picture, {card.left(), card.top() - 100, card.width(), 100}) > 1000);
            QVERIFY(goldenPixels(picture, card) > 5000);
            for (const QRect& place : screen.playfield->placesOfWords())
                QCOMPARE(goldenPixels(picture, place), 0);
        }
    }

    void theCountNeverCoversTheSnakeOrItsWay()
    {
        const std::vector<std::vector<std::string>> levels{
            {}, {"width=6", "height=4"}, {"width=30", "height=30"}, {"startLength=300"}};
        for (const auto& level : levels) {
            for (const Ticks ticks : {0, 8, 54, 90}) {
                Match match(setupOf(findGame(catalog(), "snake"), level));
                play(match, ticks, "0 1 up");
                Screen screen(m_look, match, ticks == 8 ? QSize(760, 470) : QSize(1280, 660));
                const QRect count = placeOfCount(screen);
                QVERIFY(count.width() >= 34);
                for (int ahead = 0; ahead < ticksPerSecond / 2; ++ahead, match.step({})) {
                    Frame frame;
                    match.draw(frame);
                    QVERIFY(
                        !count.intersects(screen.placeOf(frame.board.areaOf(shown<Cell>(match, "head")))));
                }
                const TileBoard& board = screen.playfield->frame().board;
                for (int cell = 0; cell < board.rows() * board.columns(); ++cell) {
                    const Cell at{cell % board.columns(), cell / board.columns()};
                    QVERIFY(board.at(at).shape == TileShape::Empty
                            || !count.intersects(screen.placeOf(board.areaOf(at))));
                }
            }
        }
    }

    void theCountCoversNothingInAnyPreset()
    {
        for (const GameDefinition* game : catalog()) {
            for (const Preset& preset : shippedPresets(*game)) {
                Screen screen(m_look, playedBy(Setup::of(*game, preset.rules, 1), everydayLineup(*game), 100),
                              {900, 540});
                const QRect count = placeOfCount(screen);
                const auto isCovered = [&](const QRect& place) { return count.intersects(place); };
                const char* name = preset.name.c_str();
                QVERIFY2(!count.isEmpty(), name);
                QVERIFY2(std::ranges::none_of(screen.playfield->placesOfFigures(), isCovered), name);
                QVERIFY2(std::ranges::none_of(screen.playfield->placesOfWords(), isCovered), name);
                for (const SeatView& seat : screen.playfield->frame().seats) {
                    const Point focus = seat.focus.value_or(Point());
                    const QRect about = screen.placeOf({focus.x, focus.y, 1, 1}).adjusted(-30, -30, 30, 30);
                    QVERIFY2(!seat.focus || !isCovered(about), name);
                }
                QVERIFY2(game->id != "tetris"
                             || !isCovered(screen.placeOf(screen.playfield->frame().board.area())),
                         name);
            }
        }
    }

    void theCardsTimeIsTheClocks()
    {
        for (const char* game : {"invaders", "asteroids"}) {
            Match match = matchOf(game, {"timeLimitSeconds=3600", "lives=1"});
            while (!match.isOver())
                match.step({});
            const QString detail = cardOf(match).detail;
            QVERIFY2(detail.endsWith("Time played: " + detail.section(" / ", 0, 0)), qPrintable(detail));
        }
    }

    void aComputerPlayerHasANumberOnlyBesideItsLike()
    {
        const MatchPlan plan{matchOf("blockade", {"players=4"}).setup(), {"", "random", "smart", "smart"}};
        const std::vector<Text> names = shownSeatNames(plan, {});
        QCOMPARE(names[1].english(), "Random");
        QCOMPARE(names[3].english(), "Smart 4");
    }

    void aLostRaceIsHeadedByItsProgress()
    {
        const auto figureOfLost = [](const std::vector<std::string>& changes) {
            Match match = matchOf("tetris", changes);
            while (!match.isOver())
                play(match, 2, "0 1 drop");
            return cardOf(match).figure;
        };
        QCOMPARE(figureOfLost({"rankBy=time", "goalLines=40"}), "0 / 40 lines");
        QCOMPARE(figureOfLost({"rankBy=time", "goalLines=5", "width=4", "startPieces=II", "pieceLimit=2"}),
                 "2 / 5 lines");
        QCOMPARE(figureOfLost({"rankBy=time", "goalLines=0", "digToWin=true", "garbageRows=9", "pieceLimit=1",
                               "startPieces=O"}),
                 "9 rows left");
        QVERIFY(figureOfLost({"goalLines=40"}).toInt() > 0);
    }
};

QUARTERS_TEST(OverlayTest)

} // namespace quarters::test

#include "OverlayTest.moc"
