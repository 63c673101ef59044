// Text grows with a large window, and stays readable in a small one.
#include "tests/app/ui/look/Contrast.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QFontDatabase>

namespace quarters::test {

class TextSizeTest : public QObject {
    Q_OBJECT

    static void resize(Player& player, QSize size)
    {
        player.shell().resize(size);
        QTest::qWait(20);
        QCOMPARE(player.shell().size(), size);
    }

    /// The heights of all the labels' and buttons' fonts. None may be cut by a limit on its size.
    static QList<int> textHeightsIn(const QWidget& window)
    {
        QList<int> heights;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (!widget->isVisible() || (label == nullptr && !widget->inherits("QPushButton")))
                continue;
            heights << QFontInfo(widget->font()).pixelSize();
            const QSize needed = label != nullptr && label->wordWrap()
                ? QSize(0, widget->fontMetrics().height())
                : widget->sizeHint();
            if (needed.boundedTo(widget->maximumSize()) != needed)
                QTest::qFail(qPrintable("Too small: " + widget->property("text").toString()), __FILE__,
                             __LINE__);
        }
        return heights;
    }

    static int inkHeight(const QImage& picture, const QRect& place, const QColor& ground)
    {
        int rows = 0;
        for (int y = place.top(); y <= place.bottom(); ++y)
            rows += bestContrast(picture, {place.left(), y, place.width(), 1}, ground) > 2 ? 1 : 0;
        return rows;
    }

private slots:
    void init() { forgetUserData(); }

    void theTestsSeeOneFontWhateverIsInstalled()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only fontconfig can be told which fonts to offer.");
#endif
        QCOMPARE(QFontInfo(QFont()).family(), "DejaVu Sans");
        QCOMPARE(
            QFontDatabase::families().filter(QRegularExpression("^(?!DejaVu|Sans Serif|Serif|Monospace)")),
            QStringList());
    }

    void everyPageGrowsWithTheWindowAndShrinksAgain()
    {
        for (const Qt::Key page : {Qt::Key_unknown, Qt::Key_E, Qt::Key_L, Qt::Key_Comma, Qt::Key_K}) {
            for (const bool isMadeLarge : {false, true}) {
                Player player;
                resize(player, isMadeLarge ? QSize(2560, 1440) : QSize(1280, 720));
                if (page != Qt::Key_unknown)
                    player.tap(page, Qt::ControlModifier);
                resize(player, {2560, 1440});
                const QList<int> large = textHeightsIn(player.shell());
                resize(player, {800, 600});
                const QList<int> usual = textHeightsIn(player.shell());
                QVERIFY(usual.size() > 3);
                QCOMPARE(large.size(), usual.size());
                for (qsizetype index = 0; index < usual.size(); ++index)
                    QVERIFY(std::abs(large[index] - 1.75 * usual[index]) < 1.5);
                QCOMPARE(player.shell().minimumSizeHint().expandedTo({800, 600}), QSize(800, 600));
            }
        }
    }

    void theReadoutsGrowWithTheWindow()
    {
        Player player({.game = "snake"});
        const Playfield& playfield = player.matchPage()->area().playfield();
        resize(player, {1280, 720});
        const int usual = playfield.placesOfWords().back().height();
        resize(player, {2560, 1440});
        QVERIFY(playfield.placesOfWords().back().height() > 1.5 * usual);
    }

    void everyLevelsReadoutsCanBeReadInASmallWindow()
    {
        for (const char* language : {"de", "es", "fr", "en"}) {
            Settings().set(setting::language, language);
            Player player;
            const Look& look = player.services().look;
            Playfield playfield(look);
            playfield.resize(800, 420); // This is what the goal, a hint and the keys leave of 800×600.
            playfield.show();
            playfield.setExtraReadouts(
                {{Text::literal("Ghost"), Text::number(0)}, {Text::literal("Best"), Text::number(0)}});
            for (const GameDefinition* game : catalog()) {
                std::vector<Preset> presets = shippedPresets(*game);
                const SharedPack campaign = PackStore(catalog()).campaignOf(*game);
                for (const PackLevel& level : campaign->pack.levels)
                    presets.push_back(level.preset);
                for (const Preset& preset : presets) {
                    playfield.display(Match(Setup::of(*game, preset.rules, 1)));
                    const QImage picture = playfield.grab().toImage();
                    const std::vector<QRect> words = playfield.placesOfWords();
                    for (const QRect& place : std::span(words).last(2 * playfield.frame().readouts.size())) {
                        QVERIFY2(inkHeight(picture, place, look.theme().window) >= 7,
                                 (preset.name + ' ' + language).c_str());
                    }
                }
            }
        }
    }
};

QUARTERS_TEST(TextSizeTest)

} // namespace quarters::test

#include "TextSizeTest.moc"
