#include "editor/sentences/SentenceEdits.h"

#include <algorithm>

namespace quarters {

namespace {

int applyListEdit(ListEdit edit, Records& records, int index)
{
    switch (edit) {
    case ListEdit::MoveUp:
        std::swap(records[index], records[index - 1]);
        return index - 1;
    case ListEdit::MoveDown:
        std::swap(records[index], records[index + 1]);
        return index + 1;
    case ListEdit::Duplicate:
        records.insert(records.begin() + index + 1, Record(records[index]));
        return index + 1;
    case ListEdit::Delete:
        break;
    }
    records.erase(records.begin() + index);
    return std::min(index, static_cast<int>(records.size()) - 1);
}

void setClauses(Record& sentence, logic::Part part, Records clauses)
{
    if (part == logic::Part::If && clauses.empty())
        sentence.fields.erase(logic::keyOf(part));
    else
        sentence.fields[logic::keyOf(part)] = std::move(clauses);
}

} // namespace

bool isPossible(ListEdit edit, int index, int count, int most)
{
    switch (edit) {
    case ListEdit::MoveUp:
        return index > 0;
    case ListEdit::MoveDown:
        return index + 1 < count;
    case ListEdit::Duplicate:
        return count < most;
    case ListEdit::Delete:
        break;
    }
    return true;
}

const Record* clauseAt(const RulesDocument& document, const ClausePlace& place)
{
    const Records& sentences = document.records("logic");
    if (place.sentence >= std::ssize(sentences))
        return nullptr;
    const Records& clauses = logic::clausesOf(sentences[place.sentence], place.part);
    return place.index < std::ssize(clauses) ? &clauses[place.index] : nullptr;
}

void putClause(RulesDocument& document, const ClausePlace& place, const Record& clause,
               RuleValues otherChanges)
{
    Records sentences = document.records("logic");
    if (place.sentence == std::ssize(sentences))
        setClauses(sentences.emplace_back(), logic::Part::Do, {});
    Records clauses = logic::clausesOf(sentences[place.sentence], place.part);
    (place.index < std::ssize(clauses) ? clauses[place.index] : clauses.emplace_back()) = clause;
    setClauses(sentences[place.sentence], place.part, std::move(clauses));
    otherChanges["logic"] = std::move(sentences);
    document.setSome(std::move(otherChanges));
}

int editSentences(RulesDocument& document, ListEdit edit, int sentence)
{
    Records sentences = document.records("logic");
    const int next = applyListEdit(edit, sentences, sentence);
    document.setSome({{"logic", std::move(sentences)}});
    return next;
}

int editClauses(RulesDocument& document, ListEdit edit, const ClausePlace& place)
{
    Records sentences = document.records("logic");
    Records clauses = logic::clausesOf(sentences[place.sentence], place.part);
    const int next = applyListEdit(edit, clauses, place.index);
    setClauses(sentences[place.sentence], place.part, std::move(clauses));
    document.setSome({{"logic", std::move(sentences)}});
    return next;
}

void switchSentence(RulesDocument& document, int sentence, const std::string& key, bool isSet)
{
    Records sentences = document.records("logic");
    setToggle(sentences[sentence], key, isSet);
    document.setSome({{"logic", std::move(sentences)}});
}

void setToggle(Record& record, const std::string& key, bool isSet)
{
    if (isSet)
        record.fields[key] = true;
    else
        record.fields.erase(key);
}

} // namespace quarters
