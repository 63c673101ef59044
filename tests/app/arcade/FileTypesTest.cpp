// What Qt programs take files for, once Quarters is installed in a folder of the user's own.
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QDir>
#include <QMimeDatabase>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace quarters::test {

class FileTypesTest : public QObject {
    Q_OBJECT

    static QString typeOf(const QString& name, const std::string& contents)
    {
        return QMimeDatabase().mimeTypeForFileNameAndData(name, QByteArray::fromStdString(contents)).name();
    }

    static QStringList typesOfOtherFiles()
    {
        return {typeOf("package.json", R"({"name":"x"})"), typeOf("map.geo.json", R"({"type":"Point"})"),
                typeOf("schema.json", R"({"$schema": "x"})"),
                typeOf("tournament", R"({"format": "swiss", "game": "chess", "rules": {}})")};
    }

private slots:
    void oursAreKnownAndOtherJsonKeepsItsType()
    {
        const QString update = QStandardPaths::findExecutable("update-mime-database");
        if (update.isEmpty())
            QSKIP("It needs shared-mime-info.");
        const QStringList before = typesOfOtherFiles();
        QCOMPARE(before.front(), "application/json");

        const QString mime = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mime";
        QVERIFY(QDir().mkpath(mime + "/packages"));
        QVERIFY(QFile(sourcePath("resources/desktop/quarters.xml")).copy(mime + "/packages/quarters.xml"));
        QCOMPARE(QProcess::execute(update, {mime}), 0);

        // Qt looks for a new database every few seconds.
        QTRY_COMPARE_WITH_TIMEOUT(typeOf("a.qreplay", "{}"), "application/x-quarters-replay", 60'000);
        QCOMPARE(typesOfOtherFiles(), before);
        for (const auto& preset : filesBelow(sourcePath("resources/presets")))
            QCOMPARE(typeOf("preset", contentsOf(preset)), "application/x-quarters-preset");
        for (const auto& [file, type] : {std::pair("pack-1.qpack", "application/x-quarters-pack"),
                                         {"results-1.qresults", "application/x-quarters-results"}}) {
            QCOMPARE(typeOf(file, "{}"), type);
            QCOMPARE(typeOf("download", contentsOf(sourcePath("tests/golden/packs") / file)), type);
        }
    }
};

QUARTERS_TEST(FileTypesTest)

} // namespace quarters::test

#include "FileTypesTest.moc"
