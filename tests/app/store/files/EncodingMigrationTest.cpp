#include "app/store/files/EncodingMigration.h"

#include "app/store/files/Files.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QDir>
#include <QTest>

namespace quarters::test {

class EncodingMigrationTest : public QObject {
    Q_OBJECT

    static QString stored(const QString& name, const std::string& bytes)
    {
        const QString path = dataFolder() + u'/' + name;
        ensureFolder(QFileInfo(path).path());
        writeFileAtomically(path, bytes);
        return path;
    }

    static std::string bytesAt(const QString& path) { return contentsOf(path.toStdString()); }

private slots:
    void init() { forgetUserData(); }

    void eachKindOfFileIsConvertedAndKeepsItsOriginal()
    {
        const std::vector<std::tuple<QString, std::string, std::string>> files{
            {"presets/snake/deleted/a.JSON", "\x93Zo\xeb\x94 \x80", "“Zoë” €"},
            {"packs/b.qpack", std::string("{\0\x17\x04", 4), "{З"},
            {"packs/results/b/c.qresults", std::string("\0{\x04\x17", 4), "{З"}};
        for (const auto& [name, before, after] : files)
            QFile::setPermissions(stored(name, before), QFile::ReadOwner);
        QCOMPARE(migrateEncodings(IfNoDataFolder::DoNothing).size(), files.size());
        for (const auto& [name, before, after] : files) {
            const QString path = dataFolder() + u'/' + name;
            QCOMPARE(bytesAt(path), after);
            QCOMPARE(bytesAt(path + ".original"), before);
        }
    }

    void whatIsReadableOrIsNoTextStaysAsItIs()
    {
        stored("presets/utf8.json", "Zoë");
        stored("presets/marked.json", std::string("\xff\xfe{\0", 4));
        stored("presets/binary.json", std::string("\x89PNG\0", 5));
        stored("presets/notes.txt", "Zo\xeb!");
        QVERIFY(migrateEncodings(IfNoDataFolder::DoNothing).empty());
        QCOMPARE(QDir(dataFolder() + "/presets").entryList(QDir::Files).size(), 4);
    }

    void aFileThatArrivesAfterTheFirstStartIsRefusedAndNotGuessed()
    {
        migrateEncodings(IfNoDataFolder::MakeIt);
        const std::string cyrillic = "{\"game\": \"snake\", \"name\": \"\xc7\xec\xe5\xff\"}";
        const QString path = stored("presets/snake/late.json", cyrillic);
        QVERIFY(runCli({"presets"}).errors.contains("Save it as UTF-8"));
        QCOMPARE(bytesAt(path), cyrillic);
    }
};

QUARTERS_TEST(EncodingMigrationTest)

} // namespace quarters::test

#include "EncodingMigrationTest.moc"
