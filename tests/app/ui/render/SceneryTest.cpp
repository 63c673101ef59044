#include "app/ui/render/Scenery.h"
#include "app/ui/cards/Thumbnails.h"
#include "gamecore/Catalog.h"
#include "gamecore/rules/Sceneries.h"
#include "tests/app/ui/look/Contrast.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class SceneryTest : public QObject {
    Q_OBJECT

    QImage pictureOf(const GameDefinition& game, const std::string& scenery)
    {
        return stillOf(Match(setupOf(game)), m_look, {160, 100}, 1, Thumbnails::Fit::Whole, scenery);
    }

    Look m_look;

private slots:
    void cleanup() { m_look.setTheme(ThemeKind::Dark); }

    void everySceneryLooksDifferentInEveryGame()
    {
        for (const GameDefinition* game : catalog()) {
            QList<QImage> earlier{pictureOf(*game, "")};
            for (const Choice& scenery : sceneryChoices()) {
                const QImage picture = pictureOf(*game, scenery.key);
                QVERIFY2(!earlier.contains(picture), scenery.key.c_str());
                earlier << picture;
            }
        }
    }

    void highContrastAndAnUnknownKeyGiveThePlainLook()
    {
        const GameDefinition& game = *catalog().front();
        QCOMPARE(pictureOf(game, "no such place"), pictureOf(game, ""));
        m_look.setTheme(ThemeKind::HighContrast);
        QCOMPARE(pictureOf(game, "cave"), pictureOf(game, ""));
    }

    void whatIsPlayedWithStandsOutFromEveryScenery()
    {
        for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::Light}) {
            for (const Choice& choice : sceneryChoices()) {
                const Scenery& scenery = *Scenery::find(choice.key);
                const Theme theme = scenery.tinted(Theme::of(kind));
                QVERIFY2(contrast(theme.fill(Color::Wall), theme.field) >= 2, choice.key.c_str());
                QVERIFY2(contrast(theme.color(Color::Red), theme.field) >= 4.5, choice.key.c_str());

                QImage sky(320, 200, QImage::Format_RGB32);
                QPainter painter(&sky);
                scenery.paintBackdrop(painter, sky.rect(), Theme::of(kind).field, true);
                painter.end();
                QVERIFY2(bestContrast(sky, sky.rect(), Theme::of(kind).field) < 2.2, choice.key.c_str());
            }
        }
    }
};

QUARTERS_TEST(SceneryTest)

} // namespace quarters::test

#include "SceneryTest.moc"
