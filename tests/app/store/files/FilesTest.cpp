#include "app/store/files/Files.h"

#include "app/formats/InputsFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Paths.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace quarters::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static std::string inUtf16(std::u16string_view text, bool bigEndian)
    {
        std::string bytes;
        for (const char16_t unit : text) {
            const auto high = static_cast<char>(unit >> 8U);
            const auto low = static_cast<char>(unit & 0xffU);
            bytes += bigEndian ? std::string{high, low} : std::string{low, high};
        }
        return bytes;
    }

    /// UTF-8 with and without a mark, and UTF-16 either way round with one.
    static std::vector<std::string> inEveryUnicodeForm(const std::string& text)
    {
        std::vector<std::string> forms{text, "\xef\xbb\xbf" + text};
        const std::u16string wide = QString::fromStdString(text).toStdU16String();
        for (const bool bigEndian : {false, true})
            forms.push_back(inUtf16(u"\ufeff" + wide, bigEndian));
        return forms;
    }

    std::string textOf(const std::string& bytes, std::size_t limit = maxPresetBytes) const
    {
        writeFileAtomically(m_folder.filePath("file"), bytes);
        return readFile(m_folder.filePath("file"), limit);
    }

    std::string refusalFor(const std::string& bytes) const
    {
        return refusalOf([&] { textOf(bytes); });
    }

private slots:
#ifdef Q_OS_LINUX
    void savingNeitherReplacesNorWaitsForWhatIsNoPlainFile()
    {
        const QString pipe = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        QTemporaryFile log;
        QVERIFY(log.open());
        for (const QString& path :
             {pipe, m_folder.path(), m_folder.filePath("new/"), QString("/dev/fd/%1").arg(log.handle())})
            QVERIFY2(mentions(refusalOf([&] { writeFileAtomically(path, "x"); }), "not a plain file"),
                     qPrintable(path));
        QVERIFY(isStream(pipe));
    }

    void aSettingsFolderThatIsNotUtf8IsRefused()
    {
        const QByteArray before = qgetenv("XDG_CONFIG_HOME");
        QCOMPARE(configFolder(), QString::fromUtf8(before) + "/quarters");
        qputenv("XDG_CONFIG_HOME", before + '\xe9');
        const std::string refusal = refusalOf([] { configFolder(); });
        qputenv("XDG_CONFIG_HOME", before);
        QVERIFY2(mentions(refusal, "config\\xE9\" is not valid UTF-8"), refusal.c_str());
    }
#endif

    void unicodeReadsTheSameInEveryForm()
    {
        for (const std::string text : {"", "x", "{\"name\": \"Café 蛇🐍\"}\n"}) {
            for (const std::string& bytes : inEveryUnicodeForm(text))
                QCOMPARE(textOf(bytes), text);
        }
    }

    void everyLineEndBecomesALineFeed()
    {
        for (const std::string& bytes : inEveryUnicodeForm("a\r\nb\rc\n\r\r\nd"))
            QCOMPARE(textOf(bytes), "a\nb\nc\n\n\nd");
    }

    void everyFormatReadsAsEditorsSaveIt()
    {
        const GameDefinition& snake = findGame(catalog(), "snake");
        const Preset preset{"snake", "Café", {}, setupOf(snake, {"width=20"}).rules};
        const std::string typed = "// mine\r{\"game\": \"snake\", \"rules\": {\"width\": 20}, \"name\": ";
        for (const std::string& bytes : inEveryUnicodeForm(typed + "\"Café\"}"))
            QVERIFY(readPreset(textOf(bytes), catalog()) == preset);

        QVERIFY(parseJson("```qpack\n{}\n```\n") == Json::object());
        QVERIFY(readPreset(textOf("```json\n" + typed + "\"Café\",}\n```\n"), catalog()) == preset);

        const std::string replay = contentsOf(sourcePath("tests/golden/replays/snake-1.qreplay"));
        for (const std::string& bytes : inEveryUnicodeForm(replay + "\r\n"))
            QVERIFY(readReplay(textOf(bytes), catalog()) == readReplay(replay, catalog()));

        for (const std::string& bytes : inEveryUnicodeForm("3 1 up press\r\n# mine"))
            QVERIFY(readInputs(textOf(bytes), snake, 1) == Script({{3, {0, 0, true}}}));
    }

    void whatIsNotValidTextIsRefusedAndNeverGuessed()
    {
        for (const std::string& bytes :
             {std::string("Zo\xeb!"), std::string("\xc7\xec\xe5\xff"), std::string("cut \xe8\x9b"),
              std::string("PNG\0\0\1", 6), inUtf16(u"{}", false), inUtf16(u"\ufeff{\xd83d", true)})
            QVERIFY(mentions(refusalFor(bytes), "Save it as UTF-8"));
    }

    void theLimitCountsTheBytesOfTheFile()
    {
        const std::string start = R"({"game": "snake"} // )";
        const std::string full = start + std::string(maxPresetBytes - start.size(), 'x');
        QCOMPARE(readPreset(textOf(full), catalog()).game, "snake");
        QCOMPARE(refusalFor(full + ' '), "The file is too large: the limit is 1 MB.");
        QVERIFY(mentions(refusalFor(inUtf16(std::u16string(maxPresetBytes / 2 + 1, u' '), false)), "1 MB"));
    }
};

QUARTERS_TEST(FilesTest)

} // namespace quarters::test

#include "FilesTest.moc"
