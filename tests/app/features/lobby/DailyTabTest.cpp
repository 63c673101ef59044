#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QScopeGuard>

namespace quarters::test {

class DailyTabTest : public QObject {
    Q_OBJECT

private slots:
    void itMovesOnWhenTheDateChanges()
    {
        forgetUserData();
        // These zones are a whole day apart, so the change between them is a midnight at any hour.
        const auto restoreZone
            = qScopeGuard([zone = qgetenv("TZ")] { zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        qputenv("TZ", "WEST+12");
        const QDate first = QDate::currentDate();
        Player player;
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_Left);
        const LevelRef before = player.selection().level().value();

        qputenv("TZ", "EAST-12");
        const std::string today = "Daily " + first.addDays(1).toString(Qt::ISODate).toStdString();
        QVERIFY(player.waitFor([&] { return player.selection().plan().presetName == today; }));
        QCOMPARE(player.textOf("choice"), "Today");
        player.tap(Qt::Key_Down);
        QCOMPARE(player.selection().plan().presetName, before->preset.name);
        QCOMPARE(player.textOf("choice"), before.title());
        QVERIFY(before.title() != "Today");
    }
};

QUARTERS_TEST(DailyTabTest)

} // namespace quarters::test

#include "DailyTabTest.moc"
