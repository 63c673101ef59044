#include "app/ui/render/Playfield.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/Catalog.h"
#include "tests/app/ui/look/Contrast.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ThemeTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Match& match, Playfield& playfield)
    {
        playfield.resize(1280, 660);
        playfield.show();
        playfield.display(match);
        return playfield.grab().toImage();
    }

    Look m_look;

private slots:
    void textIsReadableOnEveryGround()
    {
        for (const ThemeKind kind : allThemes) {
            const Theme theme = Theme::of(kind);
            for (const QColor& color : theme.roles) {
                for (const QColor& ground : {theme.field, theme.surface, theme.window})
                    QVERIFY2(contrast(color, ground) >= 4.5 || color == theme.color(Color::Wall),
                             qPrintable(color.name()));
            }
        }
    }

    void fillsStandOutAndCanBeWrittenOn()
    {
        for (const ThemeKind kind : allThemes) {
            const Theme theme = Theme::of(kind);
            for (int index = static_cast<int>(Color::Red); index < colorCount; ++index) {
                const auto role = static_cast<Color>(index);
                const QColor fill = theme.fill(role);
                QVERIFY2(contrast(fill, theme.field) >= 3 || theme.needsEdge(role), qPrintable(fill.name()));
                QVERIFY2(contrast(fill, Theme::inkOnFill) >= 4.5, qPrintable(fill.name()));
            }
        }
    }

    void goldLooksLikeGoldAndNotLikeBronze()
    {
        for (const ThemeKind kind : allThemes) {
            const Theme theme = Theme::of(kind);
            QVERIFY(looksGolden(theme.medal(1)));
            QVERIFY(contrast(theme.medal(1), theme.medal(3)) >= 2);
            for (const int place : {1, 2, 3})
                QVERIFY(contrast(theme.medal(place), Theme::inkOnFill) >= 4.5);

            m_look.setTheme(kind);
            m_look.setAccent(Color::Yellow);
            const std::unique_ptr<QPushButton> button(makePrimaryButton("Play"));
            QVERIFY(looksGolden(button->grab().toImage().pixelColor(6, button->height() / 2)));
        }
    }

    void yellowSpritesAreGoldenAndStandOut()
    {
        const Match match = playedBy(setupOf(findGame(catalog(), "invaders")), {}, ticksPerSecond);
        for (const ThemeKind kind : allThemes) {
            m_look.setTheme(kind);
            Playfield playfield(m_look);
            const QImage picture = pictureOf(match, playfield);
            const auto placeOfFirst = [&](Color color) {
                const Sprite& sprite = *std::ranges::find(playfield.frame().sprites, color, &Sprite::color);
                return playfield
                    .placeOf({sprite.topLeft.x, sprite.topLeft.y, sprite.bitmap.width, sprite.bitmap.height})
                    .toRect();
            };
            const QRect yellow = placeOfFirst(Color::Yellow);
            QVERIFY(goldenPixels(picture, yellow) > yellow.width() * yellow.height() / 4);
            QVERIFY(bestContrast(picture, yellow, m_look.theme().field) >= 3);
            QCOMPARE(goldenPixels(picture, placeOfFirst(Color::Orange)), 0);
        }
    }

    void everyPieceInTheHoldCanBeSeenUsedOrNot()
    {
        for (const ThemeKind kind : allThemes) {
            m_look.setTheme(kind);
            const Theme& theme = m_look.theme();
            Playfield playfield(m_look);
            for (const char piece : std::string_view("IOTSZJL")) {
                Match match(setupOf(findGame(catalog(), "tetris"),
                                    {"previews=0", std::string("startPieces=") + piece}));
                for (const char* input : {"0 1 hold", "0 1 drop"}) {
                    play(match, 2, input);
                    const QImage picture = pictureOf(match, playfield);
                    const LooseTile& held = playfield.frame().tiles.back();
                    const QRect place = playfield.placeOf(held.area).toRect();
                    const QRect measured
                        = theme.needsEdge(held.tile.color) ? place : QRect(place.center(), QSize(1, 1));
                    QVERIFY2(bestContrast(picture, measured, theme.field) >= 3,
                             (piece + std::string(input)).c_str());
                }
            }
        }
    }
};

QUARTERS_TEST(ThemeTest)

} // namespace quarters::test

#include "ThemeTest.moc"
