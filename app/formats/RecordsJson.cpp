#include "app/formats/RecordsJson.h"

#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <span>

namespace quarters {

namespace {

void readField(const RecordField& field, const Json& value, Record& record)
{
    try {
        record.fields[field.declared->key] = ruleFromJson(*field.rule, value);
    } catch (const Refusal& refusal) {
        throw Refusal(Problem{field.declared->key, refusal.problems().front().message}.withKey());
    }
}

[[noreturn]] void refuseKey(const std::string& key, const std::vector<std::string>& known)
{
    throw Refusal(
        phrase("Rules", "\"%1\" has no meaning here. %2").arg(excerpt(key)).arg(suggestionFor(key, known)));
}

/// A record's word decides which fields may follow it, so it is read first.
const Rule& readWord(const Rule& list, const Json& object, Record& record)
{
    for (const auto& item : object.items()) {
        if (const Rule* word = findRule(list.columns, item.key())) {
            readField({word, word}, item.value(), record);
            return *word;
        }
    }
    if (object.empty())
        throw Refusal(needsWord(list));
    refuseKey(object.begin().key(), keysOf(list.columns));
}

Record readRecord(const Rule& list, const Json& object)
{
    if (!object.is_object())
        refuseValue(object, phrase("Rules", "keys and values between { and }"));
    Record record;
    std::vector<std::string> known = keysOf(list.columns);
    if (list.columnsAreWords) {
        const Rule& word = readWord(list, object, record);
        known = keysOf(word.columns);
        known.push_back(word.key);
    }
    // A missing field explains an unknown one better than a guess at its spelling does.
    for (const Rule& field : list.columnsAreWords ? std::span<const Rule>() : list.columns) {
        if (field.ifAbsent == IfAbsent::IsProblem && findMember(object, field.key) == nullptr)
            throw Refusal(phrase("Rules", "\"%1\" is missing.").arg(field.key));
    }
    for (const auto& item : object.items()) {
        if (std::ranges::any_of(known, [&](const std::string& key) { return sameWord(key, item.key()); }))
            continue;
        if (list.columnsAreWords && findRule(list.columns, item.key()) != nullptr)
            throw Refusal(phrase("Rules", "\"%1\" needs a pair of { and } to itself.").arg(item.key()));
        refuseKey(item.key(), known);
    }
    for (const RecordField& field : fieldsOf(list, record)) {
        if (const Json* value = findMember(object, field.declared->key))
            readField(field, *value, record);
    }
    return record;
}

} // namespace

Records recordsFromJson(const Rule& list, const Json& value)
{
    if (!value.is_structured())
        refuseValue(value, phrase("Rules", "keys and values between { and }"));
    if (value.is_array() && std::ssize(value) > list.maximum)
        throw Refusal(tooManyRecords(list, value.size()));
    Records records;
    for (const Json& object : value.is_array() ? value : Json::array({value})) {
        try {
            records.push_back(readRecord(list, object));
        } catch (const Refusal& refusal) {
            throw Refusal(
                inRecord(list, static_cast<int>(records.size()), refusal.problems().front().message));
        }
    }
    return records;
}

Json recordsToJson(const Rule& list, const Records& records)
{
    Json objects = Json::array();
    for (const Record& record : records) {
        Json& object = objects.emplace_back(Json::object());
        for (const auto& [declared, rule] : fieldsOf(list, record)) {
            if (const auto given = record.fields.find(declared->key); given != record.fields.end())
                object[declared->key] = ruleToJson(*rule, given->second);
        }
    }
    return list.kind == RuleKind::Record && objects.size() == 1 ? objects.front() : objects;
}

} // namespace quarters
