#include "app/shell/NoticeBar.h"

#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class NoticeBarTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterNoticeJoinsAnEarlierOneWithoutProlongingIt()
    {
        QWidget window;
        window.show();
        NoticeBar bar(&window);
        const QLabel* label = bar.findChild<QLabel*>("notice");
        const QString later(900, u'b');
        bar.post("a");
        bar.post(later);
        QCOMPARE(label->text(), "a\n" + later);
        QTRY_COMPARE_WITH_TIMEOUT(label->text(), later, 60000);
        QVERIFY(bar.isVisible());

        QTest::mouseClick(&bar, Qt::LeftButton);
        bar.post("c");
        QCOMPARE(label->text(), "c");
    }
};

QUARTERS_TEST(NoticeBarTest)

} // namespace quarters::test

#include "NoticeBarTest.moc"
