#include "app/ui/render/FrameStamps.h"
#include "app/ui/render/Playfield.h"
#include "app/ui/render/ThingArt.h"
#include "gamecore/Catalog.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QPainter>
#include <QTest>

namespace quarters::test {

class ThingsTest : public QObject {
    Q_OBJECT

    static QImage inGrey(const ThingLook& thing, const Theme& theme, ThingFigure::State state = {},
                         bool isCalm = false)
    {
        QImage image(20, 20, QImage::Format_RGB32);
        image.fill(theme.field);
        QPainter(&image).drawImage(0, 0, bakeThing(thing, state, image.size(), theme, isCalm));
        return image.convertToFormat(QImage::Format_Grayscale8);
    }

    /// How many pixels differ plainly.
    static int distance(const QImage& a, const QImage& b)
    {
        int pixels = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                pixels += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 32 ? 1 : 0;
        }
        return pixels;
    }

    std::vector<Stamp> stampsOf(const Frame& frame) { return figureStamps(frame, {.scale = 2}, m_art); }

    Look m_look;
    Art m_art{m_look};

private slots:
    void everyPictureReadsInGreyAndSmallAndDeadlyOnesStandOut()
    {
        for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::Light, ThemeKind::HighContrast}) {
            const Theme theme = Theme::of(kind);
            std::vector<QImage> earlier;
            for (std::size_t index = 0; index < namedPictures.size(); ++index) {
                const char* name = namedPictures[index].key.data();
                const ThingLook thing{static_cast<Picture>(index), Color::Green};
                const QImage grey = inGrey(thing, theme);
                for (const QImage& other : earlier)
                    QVERIFY2(distance(grey, other) >= 20, name);
                QVERIFY2(distance(grey, inGrey({thing.picture, thing.color, true}, theme)) >= 60, name);
                earlier.push_back(grey);
            }
        }
    }

    void aHitFlashesLessForThoseWhoAsk()
    {
        const ThingLook boss{Picture::Boss, Color::Red};
        const QImage plain = inGrey(boss, m_look.theme());
        QVERIFY(distance(plain, inGrey(boss, m_look.theme(), ThingFigure::State::Hit)) > 200);
        QVERIFY(distance(plain, inGrey(boss, m_look.theme(), ThingFigure::State::Hit, true)) < 100);
    }

    void aDesignersPixelsAreDrawnWhereTheyAreLit()
    {
        const ThingLook own{Picture::Pixels, Color::Green, false, Bitmap::fromRows({"#.", ".."})};
        const QImage image = bakeThing(own, {}, {40, 40}, m_look.theme(), false);
        QCOMPARE(image.pixelColor(10, 10), m_look.theme().fill(Color::Green));
        QCOMPARE(image.pixelColor(30, 30).alpha(), 0);
    }

    void aFlatThingLiesUnderTheBoardAndABossShowsWhatItHasLeft()
    {
        Frame frame;
        frame.board.layOut({}, 10, 2, 1);
        frame.board.set({0, 0}, {.shape = TileShape::Body});
        frame.things = {{.look = {Picture::Pad}, .area = {0, 0, 10, 10}, .liesFlat = true}};
        QCOMPARE(stampsOf(frame).back(), m_art.tile(frame.board.at({0, 0}), {0, 0, 20, 20}));

        frame.things = {{.look = {Picture::Boss}, .area = {0, 0, 40, 40}, .hitsLeft = 20, .hits = 20}};
        const Stamp whole = stampsOf(frame).back();
        frame.things.front().hitsLeft = 10;
        QVERIFY(stampsOf(frame).back().image != whole.image);
    }

    void theDesignersCountersAreReadouts()
    {
        Playfield playfield(m_look);
        playfield.display(Match(setupOf(
            findGame(catalog(), "snake"),
            {quoting("logic", "[{'when':{'after':0},'do':[{'add':'%1 <b>','by':7},{'add':'secret'}]}]"),
             quoting("counters", "[{'name':'secret','hidden':true}]")})));
        QCOMPARE(playfield.frame().readouts.back().caption.english(), "%1 <b>");
        QCOMPARE(playfield.frame().readouts.back().value.english(), "7");
    }
};

QUARTERS_TEST(ThingsTest)

} // namespace quarters::test

#include "ThingsTest.moc"
