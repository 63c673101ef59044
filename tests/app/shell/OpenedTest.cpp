#include "app/shell/Opened.h"

#include "app/store/files/Files.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class OpenedTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aPictureThatIsCutShortIsRefused()
    {
        QImage picture(200, 200, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            picture.setPixel(pixel % 200, pixel / 200, qRgb(pixel * 7, pixel / 3, pixel));
        for (const QString name : {"maze.png", "maze.jpg"}) {
            const QString path = m_folder.filePath(name);
            QVERIFY(picture.save(path));
            QCOMPARE(Opened::file(path).picture.size(), picture.size());
            QVERIFY(QFile::resize(path, QFile(path).size() * 3 / 4));
            QVERIFY(mentions(refusalOf([&] { Opened::file(path); }), "cut short"));
        }
    }

    void aPictureOfAnUnknownKindIsNotTakenForText()
    {
        const QString path = m_folder.filePath("maze.psd");
        writeFileAtomically(path, std::string("8BPS\0\1\0\0\0\0\0\0\xff\xff", 14));
        QVERIFY(mentions(refusalOf([&] { Opened::file(path); }), "Save it as PNG"));
    }
};

QUARTERS_TEST(OpenedTest)

} // namespace quarters::test

#include "OpenedTest.moc"
