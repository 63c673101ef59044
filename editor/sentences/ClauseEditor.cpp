#include "editor/sentences/ClauseEditor.h"

#include "editor/document/Names.h"
#include "editor/sentences/ValueQuestions.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Decimal.h"
#include "gamecore/logic/Clock.h"

#include <algorithm>

namespace quarters {

namespace {

Text questionOf(logic::Part part)
{
    if (part == logic::Part::When)
        return phrase("Sentences", "When does it happen?");
    return part == logic::Part::If ? phrase("Sentences", "Only if what is true?")
                                   : phrase("Sentences", "What happens then?");
}

Text questionOf(const Rule& field)
{
    switch (field.nameOf) {
    case NameOf::Kind:
        return phrase("Sentences", "Which thing?");
    case NameOf::Layer:
        return phrase("Sentences", "Which layer?");
    case NameOf::Counter:
        return phrase("Sentences", "Which counter?");
    case NameOf::Nothing:
        break;
    }
    return field.label;
}

} // namespace

ClauseEditor::ClauseEditor(QWidget& owner, RulesDocument& document, LevelCursor& cursor, const GameArt& art,
                           AnchorFinder anchorOf)
    : m_owner(owner)
    , m_document(document)
    , m_cursor(cursor)
    , m_art(art)
    , m_anchorOf(std::move(anchorOf))
{
}

void ClauseEditor::chooseWord(const ClausePlace& place)
{
    const Rule& words = wordingOf(m_document).wordsOf(place.part);
    const Record* present = clauseAt(m_document, place);
    const std::string presentKey = present != nullptr ? wordKeyOf(words, *present) : std::string();
    std::vector<PickerEntry> entries;
    for (const WordChoice& word : choicesAt(place).words()) {
        const std::string key = wordKeyOf(words, word.clause);
        // Choosing the present word again keeps what has been filled in.
        const auto choose = [this, place, clause = key == presentKey ? *present : word.clause] {
            putClause(m_document, place, clause);
            m_cursor.setSentence(place.sentence);
            askInTurn(place, openBlanksOf(place));
        };
        entries.push_back({QString::fromStdString(key), translated(word.label), translated(word.help),
                           pictureOfWord(m_art, place.part, key), choose});
    }
    goTo(place);
    openPicker(makePopup(questionOf(place.part)), m_anchorOf(place, std::nullopt), PickerShape::Tiles,
               entries, QString::fromStdString(presentKey));
}

ClauseChoices ClauseEditor::choicesAt(const ClausePlace& place) const
{
    const Records& sentences = m_document.records("logic");
    return {m_document, place.sentence < std::ssize(sentences) ? sentences[place.sentence] : Record(),
            place.part, m_cursor.kind()};
}

std::vector<std::string> ClauseEditor::openBlanksOf(const ClausePlace& place) const
{
    const Record& clause = *clauseAt(m_document, place);
    const ClauseChoices choices = choicesAt(place);
    std::vector<std::string> fields;
    for (const logic::Phrasing::Blank& blank : wordingOf(m_document).clause(place.part, clause).blanks) {
        const Rule* rule = choices.ruleOf(clause, blank.field);
        if (rule == nullptr || blank.field == "end" || !clause.fields.contains(blank.field))
            continue;
        if (rule->nameOf != NameOf::Kind || choices.choices(clause, blank.field).size() > 1)
            fields.push_back(blank.field);
    }
    return fields;
}

void ClauseEditor::askInTurn(const ClausePlace& place, std::vector<std::string> fields)
{
    const ClausePlace firstAction{place.sentence, logic::Part::Do, 0};
    if (!fields.empty())
        ask({place, fields.front(), std::vector(fields.begin() + 1, fields.end())});
    else if (place.part == logic::Part::When && clauseAt(m_document, firstAction) == nullptr)
        chooseWord(firstAction);
    else
        goTo(place);
}

void ClauseEditor::ask(const Question& question)
{
    const Rule* rule = choicesAt(question.place).ruleOf(clauseOf(question), question.field);
    if (question.field.empty())
        askForForm(question);
    else if (rule == nullptr) // The clause is faulty, and the way to mend it is to start again.
        chooseWord(question.place);
    else if (rule->nameOf != NameOf::Nothing || rule->kind == RuleKind::Choice
             || rule->kind == RuleKind::Toggle)
        askForChoice(question, *rule);
    else
        askToType(question, *rule);
}

void ClauseEditor::askForForm(const Question& question)
{
    const ClausePlace& place = question.place;
    const auto wordsOf = [&](const Record& clause) {
        return translated(wordingOf(m_document).clause(place.part, clause).text());
    };
    std::vector<PickerEntry> entries;
    for (const Record& form : choicesAt(place).forms(clauseOf(question))) {
        // What the new form has gained, such as a duration, is asked for next.
        std::vector<std::string> gained;
        for (const logic::Phrasing::Blank& blank : wordingOf(m_document).clause(place.part, form).blanks) {
            if (form.fields.contains(blank.field) && !clauseOf(question).fields.contains(blank.field))
                gained.push_back(blank.field);
        }
        const auto choose = [this, place, form, gained] {
            putClause(m_document, place, form);
            askInTurn(place, gained);
        };
        entries.push_back({wordsOf(form), wordsOf(form), {}, {}, choose});
    }
    openPicker(makePopup(phrase("Sentences", "In which way?")), anchorOf(question), PickerShape::Lines,
               entries, wordsOf(clauseOf(question)));
}

void ClauseEditor::askForChoice(const Question& question, const Rule& rule)
{
    std::vector<PickerEntry> entries;
    QString current;
    const auto offer
        = [&](const std::string& key, const Text& label, const RuleValue& value) -> PickerEntry& {
        const auto given = clauseOf(question).fields.find(question.field);
        if (given != clauseOf(question).fields.end() && given->second == value)
            current = QString::fromStdString(key);
        entries.push_back({.key = QString::fromStdString(key),
                           .label = translated(label),
                           .choose = [this, question, value] { answer(question, value); }});
        return entries.back();
    };
    if (rule.kind == RuleKind::Toggle) {
        offer("true", rule.valueText(true), true);
        offer("false", rule.valueText(false), false);
    }
    for (const Choice& choice : choicesAt(question.place).choices(clauseOf(question), question.field)) {
        PickerEntry& entry = offer(choice.key, choice.label, choice.key);
        if (rule.nameOf == NameOf::Kind)
            entry.picture = pictureOfKind(m_art, m_document, choice.key);
        else if (question.field == "set")
            entry.help = translated(m_document.schema().find(choice.key)->help);
    }
    if (const NameOf what = rule.nameOf; (what == NameOf::Layer || what == NameOf::Counter)
        && std::ssize(ownNames(m_document.schema(), m_document.values(), what))
            < listOf(m_document.schema(), what)->maximum) {
        const Text label
            = what == NameOf::Layer ? phrase("Sentences", "New layer…") : phrase("Sentences", "New counter…");
        entries.push_back({.label = translated(label),
                           .choose = [this, question, what] { askForNewName(question, what); }});
    }
    if (entries.empty())
        chooseWord(question.place);
    else
        openPicker(makePopup(questionOf(rule)), anchorOf(question),
                   rule.nameOf == NameOf::Kind ? PickerShape::Tiles : PickerShape::Lines, entries, current);
}

void ClauseEditor::askToType(const Question& question, Rule rule)
{
    const auto given = clauseOf(question).fields.find(question.field);
    RuleValue value = given != clauseOf(question).fields.end() ? given->second : rule.defaultValue;
    if (rule.kind == RuleKind::Words && !std::holds_alternative<std::string>(value))
        value = std::string();

    // In a puzzle, a duration is a whole number of moves or pieces.
    const Text puzzleUnit = wordingOf(m_document).puzzleUnit();
    int scale = 1;
    if (logic::isDuration(question.field) && !puzzleUnit.isEmpty()) {
        scale = static_cast<int>(powerOfTen(std::exchange(rule.decimals, 0)));
        rule.unit = puzzleUnit;
        rule.maximum /= scale;
        value = logic::Clock(true).stepsIn(std::get<int>(value));
    }
    askForValue({m_owner, anchorOf(question), m_document}, rule, value,
                [this, question, scale](const RuleValue& typed) {
                    answer(question, scale == 1 ? typed : RuleValue(std::get<int>(typed) * scale));
                });
}

void ClauseEditor::askForNewName(const Question& question, NameOf what)
{
    askForName({m_owner, anchorOf(question), m_document}, what,
               [this, question, what](const std::string& name) {
                   // A counter needs no record. A new layer becomes the one that is painted in.
                   if (what == NameOf::Counter) {
                       answer(question, name);
                       return;
                   }
                   RuleValues values = m_document.values();
                   addNamed(m_document.schema(), values, what, name, {{{"later", true}}});
                   answer(question, name, {{"layers", std::move(values.at("layers"))}});
                   m_cursor.setLayer(name);
               });
}

void ClauseEditor::answer(const Question& question, const RuleValue& value, RuleValues otherChanges)
{
    const Record changed = choicesAt(question.place).with(clauseOf(question), question.field, value);
    const bool needsValue = question.field == "set" && changed != clauseOf(question);
    putClause(m_document, question.place, changed, std::move(otherChanges));
    if (question.further)
        askInTurn(question.place, *question.further);
    else if (needsValue)
        ask({question.place, "to"});
}

QWidget& ClauseEditor::anchorOf(const Question& question) const
{
    QWidget& anchor = m_anchorOf(question.place, question.field);
    anchor.setFocus(); // The focus comes back here when the popup closes.
    return anchor;
}

SentencePopup& ClauseEditor::makePopup(const Text& title) const
{
    return *new SentencePopup(m_owner, m_document, translated(title));
}

} // namespace quarters
