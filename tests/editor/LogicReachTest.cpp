// Whatever a file can say in a sentence, the Logic pane can build.
#include "app/formats/PresetFormat.h"
#include "gamecore/Catalog.h"
#include "tests/editor/LogicPaneUser.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

using namespace quarters;
using namespace quarters::test;

class LogicReachTest : public QObject {
    Q_OBJECT

    /// Values for that field which are not its default: one for each of its own words, and a name.
    static std::vector<RuleValue> samplesFor(const Rule& field, bool isWord)
    {
        if (field.nameOf == NameOf::Kind)
            return field.key == "at" ? std::vector<RuleValue>{"here", "random", "b"}
                                     : std::vector<RuleValue>{isWord ? "a" : "b"};
        if (field.nameOf != NameOf::Nothing)
            return {"mine"};
        switch (field.kind) {
        case RuleKind::Number:
            return {field.defaultValue == RuleValue(field.maximum) ? field.minimum : field.maximum};
        case RuleKind::Toggle:
            return {!std::get<bool>(field.defaultValue)};
        case RuleKind::Choice: {
            const std::vector<std::string> keys = field.choiceKeys();
            return {keys.begin(), keys.end()};
        }
        case RuleKind::Table: {
            Table table = std::get<Table>(field.defaultValue);
            ++table.front()[1];
            return {table};
        }
        default:
            return {field.alphabet.empty() ? "Well & truly <b>done</b>" : field.alphabet};
        }
    }

    /// That word with every combination of its fields.
    static Records clausesWith(const Rule& words, const Rule& word)
    {
        Records all;
        for (const RuleValue& value : samplesFor(word, true)) {
            Records clauses{{{{word.key, value}}}};
            for (const auto& [declared, rule] : fieldsOf(words, clauses.front())) {
                // Switching off is the same for every value of a word, so it is tried with the first.
                if (declared == &word || (declared->key == "off" && !all.empty()))
                    continue;
                Records longer = declared->ifAbsent == IfAbsent::IsProblem ? Records() : clauses;
                for (const RuleValue& sample : samplesFor(*rule, false)) {
                    for (const Record& clause : clauses)
                        longer.emplace_back(clause).fields[declared->key] = sample;
                }
                clauses = longer;
            }
            all.insert(all.end(), clauses.begin(), clauses.end());
        }
        std::erase_if(all, [](const Record& clause) { // A counter needs a bound.
            return clause.fields.contains("counter") && !clause.fields.contains("atLeast")
                && !clause.fields.contains("below");
        });
        return all;
    }

    static bool isPointless(const logic::Vocabulary& vocabulary, const std::string& word)
    {
        return (word == "destroyed" && vocabulary.ignores("hits"))
            || (word == "covered" && vocabulary.ignores("touch"));
    }

private slots:
    void everyWordAndFieldOfTheLanguageCanBeBuilt()
    {
        for (const GameDefinition* game : catalog()) {
            const RuleValues level
                = setupOf(*game,
                          {quoting("kinds", "[{'name':'c'},{'name':'b'},{'name':'a','hits':1}]"),
                           quoting("layers", "[{'name':'first'},{'name':'mine'}]")})
                      .rules;
            LogicPaneUser user(*game, level);
            for (const logic::Part part : logic::allParts) {
                const Rule& words = wordingOf(user.document).wordsOf(part);
                for (const Rule& word : words.columns) {
                    if (isPointless(*game->board->vocabulary, word.key))
                        continue;
                    for (const Record& clause : clausesWith(words, word)) {
                        Record wanted{{{"when", Records{{{{"touched", "a"}}}}}, {"do", Records()}}};
                        wanted.fields[logic::keyOf(part)] = Records{clause};
                        user.document.open(level);
                        user.build(wanted);
                        QCOMPARE(user.sentence(0), user.wordsOf(wanted));
                        QVERIFY(!clause.fields.contains("to") || user.sentences().front() == wanted);
                    }
                }
            }
        }
    }

    void everySentenceOfTheExamplesCanBeBuilt()
    {
        int built = 0;
        for (const auto& file : filesBelow(sourcePath("resources/presets"))) {
            Preset preset = readPreset(contentsOf(file), catalog());
            const Records sentences = std::exchange(std::get<Records>(preset.rules.at("logic")), {});
            if (sentences.empty())
                continue;
            LogicPaneUser user(findGame(catalog(), preset.game), preset.rules);
            for (int index = 0; index < std::ssize(sentences); ++index, ++built) {
                user.build(sentences[index]);
                QCOMPARE(user.sentence(index), user.wordsOf(sentences[index]));
            }
            QVERIFY(user.document.problems().empty() && user.document.warnings().empty());
        }
        QVERIFY(built > 50);
    }

    void everyWordHasAPictureOfItsOwn()
    {
        const PlainArt art;
        const RulesDocument document(*catalog().front());
        QList<QImage> pictures{pictureOfWord(art, logic::Part::Do, "no word")(26)};
        QStringList keys{"start", "win", "lose"};
        for (const logic::Part part : {logic::Part::When, logic::Part::Do}) {
            for (const Rule& word : wordingOf(document).wordsOf(part).columns)
                keys << QString::fromStdString(word.key);
        }
        keys.removeOne("end");
        for (const QString& key : keys) {
            const QImage picture = pictureOfWord(art, logic::Part::Do, key.toStdString())(26);
            QVERIFY2(!pictures.contains(picture), qPrintable(key));
            pictures << picture;
        }
    }
};

QUARTERS_TEST(LogicReachTest)
#include "LogicReachTest.moc"
