#include "gamecore/logic/Wording.h"

#include "gamecore/logic/Clock.h"

#include <algorithm>
#include <utility>

namespace quarters::logic {

namespace {

/// "a, b and c".
Text listed(const std::vector<Text>& items)
{
    Text list = items.empty() ? Text() : items.front();
    for (std::size_t index = 1; index < items.size(); ++index) {
        const Text joint
            = index + 1 < items.size() ? Text::literal("%1, %2") : phrase("Sentences", "%1 and %2");
        list = joint.arg(std::move(list)).arg(items[index]);
    }
    return list;
}

Text switchedOff()
{
    return phrase("Sentences", "%1 (switched off)");
}

Text withItsUnit(const Rule& field, int number)
{
    const bool isSpecial = number == field.minimum && !field.minimumMeans.isEmpty();
    if (isSpecial || field.unit.isEmpty())
        return field.valueText(number);
    return Text::literal("%1 %2")
        .arg(field.numberText(number))
        .arg(field.decimals == 0 ? field.unit.count(number) : field.unit);
}

Text textOfValue(const Rule& field, const RuleValue& value)
{
    if (const int* number = std::get_if<int>(&value))
        return withItsUnit(field, *number);
    if (const auto* table = std::get_if<Table>(&value))
        return plural("Sentences", "a table of %n row(s)").count(static_cast<int>(table->size()));
    const auto* words = std::get_if<std::string>(&value);
    if (words == nullptr || std::ranges::count(field.choices, *words, &Choice::key) > 0)
        return field.valueText(value);
    return words->empty() ? Text::literal("…") : asOneLine(*words);
}

} // namespace

/// Chooses the phrase for one clause, and fills its blanks.
class Wording::Filler {
public:
    Filler(const Wording& wording, Part part, const Record& record)
        : m_wording(wording)
        , m_record(record)
        , m_words(wording.wordsOf(part))
    {
    }

    Phrasing trigger() const
    {
        if (has("after") && valueOr(m_record, "after", 0) == 0)
            return {phrase("Sentences", "At the start")};
        if (has("after"))
            return {phrase("Sentences", "After %1"), {blank("after")}};
        if (has("every"))
            return {phrase("Sentences", "Every %1"), {blank("every")}};
        if (has("touched"))
            return {phrase("Sentences", "When a player touches %1"), {blank("touched")}};
        if (has("destroyed"))
            return {phrase("Sentences", "When %1 is destroyed"), {blank("destroyed")}};
        if (has("rises"))
            return {phrase("Sentences", "Each time that %1 goes up by %2"), {blank("rises"), blank("by")}};
        Phrasing becomes = condition();
        //: %1 is a condition, such as "there is no key".
        becomes.frame = phrase("Sentences", "When %1");
        return becomes;
    }

    Phrasing condition() const
    {
        if (has("none"))
            return {phrase("Sentences", "there is no %1"), {blank("none")}};
        if (has("some"))
            return {phrase("Sentences", "there is some %1"), {blank("some")}};
        if (has("on"))
            return {phrase("Sentences", "the player is on %1"), {blank("on")}};
        if (has("covered"))
            return {phrase("Sentences", "every %1 lies under some %2"), {blank("covered"), blank("by")}};
        const bool hasLeast = has("atLeast");
        const Phrasing::Blank bound
            = form(hasLeast ? phrase("Sentences", "at least") : phrase("Sentences", "below"));
        if (hasLeast && has("below")) {
            //: %2 is "at least".
            return {phrase("Sentences", "%1 is %2 %3 and below %4"),
                    {blank("counter"), bound, blank("atLeast"), blank("below")}};
        }
        //: %1 is a counter, %2 is "at least" or "below", and %3 is a number.
        return {phrase("Sentences", "%1 is %2 %3"),
                {blank("counter"), bound, blank(hasLeast ? "atLeast" : "below")}};
    }

    Phrasing action() const
    {
        if (has("end")) {
            //: %1 is "win" or "lose".
            return {phrase("Sentences", "let the player %1"), {blank("end")}};
        }
        if (has("add"))
            return {phrase("Sentences", "add %1 to %2"), {blank("by"), blank("add")}};
        if (has("place"))
            return {phrase("Sentences", "place the layer %1"), {blank("place")}};
        if (has("stage"))
            return {phrase("Sentences", "go on to the stage %1"), {blank("stage")}};
        if (has("remove"))
            return removing();
        if (has("change"))
            return changing();
        if (has("spawn"))
            return spawning();
        if (has("set"))
            return setting();
        return {phrase("Sentences", "say “%1”"), {blank("say")}};
    }

private:
    /// The word that says which things are removed or changed.
    Phrasing::Blank which() const
    {
        if (has("at"))
            return form(blank("at").text);
        return form(has("count") ? phrase("Sentences", "at random") : phrase("Sentences", "every"));
    }

    Phrasing removing() const
    {
        if (has("count")) {
            //: %1 is a number, %2 is a kind, and %3 is "at random" or "here".
            return {phrase("Sentences", "remove %1 × %2 %3"), {blank("count"), blank("remove"), which()}};
        }
        if (has("at")) {
            //: %1 is a kind, and %2 is "here".
            return {phrase("Sentences", "remove the %1 %2"), {blank("remove"), which()}};
        }
        //: %1 is "every", and %2 is a kind.
        return {phrase("Sentences", "remove %1 %2"), {which(), blank("remove")}};
    }

    Phrasing changing() const
    {
        if (has("count")) {
            //: %1 is a number, %2 and %4 are kinds, and %3 is "at random" or "here".
            return {phrase("Sentences", "turn %1 × %2 %3 into %4"),
                    {blank("count"), blank("change"), which(), blank("into")}};
        }
        if (has("at")) {
            //: %1 and %3 are kinds, and %2 is "here".
            return {phrase("Sentences", "turn the %1 %2 into %3"), {blank("change"), which(), blank("into")}};
        }
        //: %1 is "every", and %2 and %3 are kinds.
        return {phrase("Sentences", "turn %1 %2 into %3"), {which(), blank("change"), blank("into")}};
    }

    Phrasing spawning() const
    {
        const auto place = valueOr<std::string>(m_record, "at", "random");
        if (place == "here" || place == "random") {
            //: %1 is a number, %2 is a kind, and %3 is "here" or "on a free cell".
            return {phrase("Sentences", "make %1 × %2 appear %3"),
                    {blank("count"), blank("spawn"), form(declared("at")->valueText(place))}};
        }
        //: %1 is a number, %2 and %4 are kinds, and %3 is "on top of".
        return {phrase("Sentences", "make %1 × %2 appear %3 %4"),
                {blank("count"), blank("spawn"), form(phrase("Sentences", "on top of")), blank("at")}};
    }

    Phrasing setting() const
    {
        if (valueOr(m_record, "for", 0) != 0) {
            //: %1 is a rule, %2 is its value, %3 is "for", and %4 is a duration.
            return {phrase("Sentences", "set %1 to %2 %3 %4"),
                    {blank("set"), blank("to"), form(phrase("Sentences", "for")), blank("for")}};
        }
        //: %1 is a rule, %2 is its value, and %3 is "from now on".
        return {phrase("Sentences", "set %1 to %2 %3"),
                {blank("set"), blank("to"), form(phrase("Sentences", "from now on"))}};
    }

    bool has(const std::string& key) const { return m_record.fields.contains(key); }

    const Rule* declared(const std::string& key) const { return valueRuleOf(m_words, m_record, key); }

    static Phrasing::Blank form(Text word) { return {{}, std::move(word)}; }

    /// A field that a faulty clause lacks is shown as a question mark.
    Phrasing::Blank blank(const std::string& key) const
    {
        const Rule* field = declared(key);
        if (field == nullptr || (!has(key) && field->ifAbsent != IfAbsent::UseDefault))
            return {key, Text::literal("?")};
        if (isDuration(key) && !m_wording.m_puzzleUnit.isEmpty())
            return {key,
                    withItsUnit({.unit = m_wording.m_puzzleUnit},
                                Clock(true).stepsIn(valueOr(m_record, key, 0)))};
        return {key, textOfValue(*field, has(key) ? m_record.fields.at(key) : field->defaultValue),
                field->nameOf == NameOf::Kind ? valueOr(m_record, key, std::string()) : std::string()};
    }

    const Wording& m_wording;
    const Record& m_record;
    const Rule& m_words;
};

const std::string& keyOf(Part part)
{
    static const std::array<std::string, allParts.size()> keys{"when", "if", "do"};
    return keys[static_cast<std::size_t>(part)];
}

const Records& clausesOf(const Record& sentence, Part part)
{
    static const Records none;
    const auto* clauses = sentence.find<Records>(keyOf(part));
    return clauses != nullptr ? *clauses : none;
}

const Rule* valueRuleOf(const Rule& words, const Record& clause, const std::string& field)
{
    const std::vector<RecordField> fields = fieldsOf(words, clause);
    const auto found
        = std::ranges::find_if(fields, [&](const RecordField& one) { return one.declared->key == field; });
    return found != fields.end() ? found->rule : nullptr;
}

bool isDuration(const std::string& field)
{
    return field == "after" || field == "every" || field == "for";
}

bool isOff(const Record& record)
{
    return valueOr(record, "off", false);
}

Text Phrasing::text(const Filling& fill) const
{
    Text filled = pattern;
    for (const Blank& blank : blanks)
        filled = filled.arg(fill(blank));
    return frame.arg(std::move(filled));
}

Wording::Wording(const Schema& schema, const Vocabulary& vocabulary, const RuleValues& values)
    : m_sentences(schema.find("logic"))
{
    if (!vocabulary.puzzleRule.empty() && std::get<bool>(values.at(vocabulary.puzzleRule)))
        m_puzzleUnit = vocabulary.puzzleUnit;
}

Text Wording::sentence(const Record& record, const Phrasing::Filling& fill) const
{
    const auto listOf = [&](Part part) {
        std::vector<Text> texts;
        for (const Record& one : clausesOf(record, part))
            texts.push_back(clause(part, one).text(fill));
        return listed(texts);
    };
    //: A trigger, its conditions and its actions.
    Text line = clausesOf(record, Part::If).empty() ? Text::literal("%1, %3")
                                                    : phrase("Sentences", "%1, if %2, %3");
    line = line.arg(listOf(Part::When)).arg(listOf(Part::If));
    line = line.arg(clausesOf(record, Part::Do).empty() ? phrase("Sentences", "do nothing")
                                                        : listOf(Part::Do));
    if (valueOr(record, "once", false))
        line = phrase("Sentences", "%1 (only once)").arg(std::move(line));
    if (isOff(record))
        line = switchedOff().arg(std::move(line));
    return line;
}

Phrasing Wording::clause(Part part, const Record& record) const
{
    const Filler filler(*this, part, record);
    if (part == Part::When)
        return filler.trigger();
    Phrasing phrasing = part == Part::If ? filler.condition() : filler.action();
    if (isOff(record))
        phrasing.frame = switchedOff();
    return phrasing;
}

const Rule& Wording::wordsOf(Part part) const
{
    return *findRule(m_sentences->columns, keyOf(part));
}

Text asOneLine(std::string words)
{
    std::ranges::replace_if(words, [](char letter) { return letter >= 0 && letter < ' '; }, ' ');
    return Text::literal(words);
}

} // namespace quarters::logic
