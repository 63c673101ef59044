#include "editor/shared/widgets/Icons.h"

#include "tests/support/qt/TestMain.h"

#include <QRegularExpression>
#include <QTest>

namespace quarters::test {

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    void anIconWithNoRoomIsEmpty()
    {
        QTest::failOnWarning(QRegularExpression("QPainter"));
        const QIcon icon = iconOf(Glyph::Play);
        QVERIFY(icon.pixmap(0, 16).isNull());
        QVERIFY(icon.pixmap(16, -1).isNull());
        QVERIFY(!icon.pixmap(16, 16).isNull());
    }
};

QUARTERS_TEST(IconsTest)

} // namespace quarters::test

#include "IconsTest.moc"
