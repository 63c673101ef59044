#include "app/store/files/ShareCode.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Hash.h"
#include "gamecore/base/Words.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QDataStream>
#include <QTest>

namespace quarters::test {

class ShareCodeTest : public QObject {
    Q_OBJECT

    static std::string opened(const std::string& message, std::size_t limit = megabyte)
    {
        return decodeShareCode(shareCodesIn(message).at(0), limit);
    }

    static std::string refusal(const std::string& message)
    {
        return refusalOf([&] { opened(message); });
    }

    static std::string wrapped(const std::string& code, std::size_t width, const std::string& between)
    {
        std::string text;
        for (std::size_t at = 0; at < code.size(); at += width)
            text += code.substr(at, width) + between;
        return text;
    }

    const std::string m_file = contentsOf(sourcePath("resources/presets/snake/labyrinth.json"));
    const std::string m_code = shareCodeOf(m_file);

private slots:
    void everyShippedPresetFitsInAThousandCharactersAndComesBackWhole()
    {
        for (const GameDefinition* game : catalog()) {
            for (const Preset& preset : shippedPresets(*game)) {
                const std::string code = shareCodeOf(writeBriefPreset(preset, *game));
                QVERIFY2(code.starts_with("quarters:") && code.size() <= 1000, preset.name.c_str());
                QVERIFY(readPreset(opened(code), catalog()) == preset);
            }
        }
    }

    void itSurvivesChatsAndMail()
    {
        for (const std::size_t width : {1, 5, 9, 10, 72}) {
            for (const char* between :
                 {"\n", "\r\n", " ", "\n> > ", "`\n`", "=\r\n", "\u00a0", "\u200b", "\u00ad"})
                QVERIFY(opened(wrapped(m_code, width, between)) == m_file);
        }
        for (const std::string mark : {"\"", "'", "`", "```\n", "“", "*"})
            QVERIFY(opened(joined({"Quarters: 1 new level! ", m_code, " Have fun, Ann"}, mark)) == m_file);
        QVERIFY(opened("Q" + m_code.substr(1)) == m_file);
    }

    void aMessageMayHoldSeveralAndAFileThatQuotesOneHoldsNone()
    {
        const std::string message = "Ann: " + m_code + "\nBob: " + shareCodeOf("other");
        QCOMPARE(shareCodesIn(message).size(), 2);
        QVERIFY(decodeShareCode(shareCodesIn(message)[1], megabyte) == "other");
        QVERIFY(shareCodesIn("{\"description\": \"" + m_code + "\"}").empty());
    }

    void aMessageThatOnlyStartsLikeJsonIsRead()
    {
        for (const std::string start :
             {"/me made ", "// ", "{clan} ", "{\"clan\"} ", "/* new */ ", "/home/ann: ", "{} "})
            QVERIFY2(opened(start + m_code) == m_file, start.c_str());
        QVERIFY(
            shareCodesIn("// From " + m_code + "\n/* mine */ { // level\n \"game\" : \"snake\"}").empty());
    }

    void theSameCodeTwiceIsOneCode()
    {
        for (const std::string& message :
             {'[' + m_code + "](" + m_code + ')', '[' + m_code.substr(0, 50) + "…](" + m_code + ')',
              m_code + "\n\nAnn wrote:\n> " + wrapped(m_code, 20, "\n> ")}) {
            QCOMPARE(shareCodesIn(message).size(), 1);
            QVERIFY(opened(message) == m_file);
        }
    }

    void everyCodeOfAMessageIsDecodedOrNamed()
    {
        std::vector<std::string> codes;
        for (int number = 1; number <= maxCodesInMessage; ++number)
            codes.push_back(shareCodeOf("file " + std::to_string(number)));
        codes[1].erase(12, 1);
        codes[4].replace(40, 2, "!!AA");
        codes[119].resize(30);
        const std::string message = "Quarters: the results\n" + joined(codes, "\n");
        Problems problems;
        QCOMPARE(std::ssize(decodeShareCodes(shareCodesIn(message), megabyte, problems)),
                 maxCodesInMessage - 3);
        QCOMPARE(problems.size(), 2);
        QVERIFY(mentions(problems[0].message.english(), "Code 120 of 500: The code is cut short"));
        QVERIFY(mentions(problems[1].message.english(), "Code 2, 5 of 500: The code was altered"));
        QVERIFY(mentions(
            refusalOf([&] { decodeShareCodes(shareCodesIn(message + '\n' + m_code), megabyte, problems); }),
            "at most 500 codes"));
    }

    void everyCutIsRefusedAsSuch()
    {
        for (std::size_t length = std::string("quarters:").size(); length < m_code.size(); ++length)
            QVERIFY(mentions(refusal(m_code.substr(0, length)), "cut short"));
    }

    void everyChangedOrAddedLetterIsRefusedAsSuch()
    {
        for (std::size_t at = std::string("quarters:").size(); at < m_code.size(); ++at) {
            std::string changed = m_code;
            changed[at] = changed[at] == 'B' ? 'C' : 'B';
            QVERIFY(mentions(refusal(changed), "altered"));
            QVERIFY(mentions(refusal(std::string(m_code).insert(at + 1, "B")), "altered"));
        }
        QVERIFY(mentions(refusal("quarters:2" + m_code.substr(10)), "newer version"));
    }

    void oneThatUnpacksPastTheLimitIsRefusedAlsoIfItLiesAboutItsSize()
    {
        const std::string bomb = shareCodeOf(std::string(megabyte + 1, ' '));
        QVERIFY(mentions(refusal(bomb), "the limit is 1 MB"));

        const QByteArray body = QByteArray::fromBase64(QByteArray::fromStdString(bomb.substr(34)));
        QByteArray header;
        QDataStream stream(&header, QIODevice::WriteOnly);
        stream << quint32{100} << static_cast<quint32>(body.size())
               << quint64{Hash().add(body.toStdString()).value()};
        stream << qChecksum(header);
        QVERIFY(mentions(refusal("quarters:1" + (header + body).toBase64().toStdString()),
                         "does not unpack to the size"));
    }
};

QUARTERS_TEST(ShareCodeTest)

} // namespace quarters::test

#include "ShareCodeTest.moc"
