#include "editor/sentences/ClauseChoices.h"

#include "editor/document/Names.h"
#include "gamecore/logic/Warnings.h"

#include <algorithm>

namespace quarters {

namespace {

constexpr int usualDurationMs = 10'000;
constexpr int usualBound = 3;

/// The clause with those fields in place of any that have one of the keys. A field that it has already keeps
/// its number.
Record inForm(Record clause, const std::vector<std::string>& keys, RuleValues fields)
{
    for (const std::string& key : keys) {
        const auto old = clause.fields.extract(key);
        if (!old.empty() && fields.contains(key) && std::holds_alternative<int>(old.mapped()))
            fields[key] = old.mapped();
    }
    clause.fields.merge(fields);
    return clause;
}

Records boundForms(const Record& clause)
{
    const int bound = valueOr(clause, "atLeast", valueOr(clause, "below", usualBound));
    const std::vector<std::string> keys{"atLeast", "below"};
    const int least = valueOr(clause, "atLeast", std::max(bound - 1, -logic::counterLimit));
    return {inForm(clause, keys, {{"atLeast", bound}}), inForm(clause, keys, {{"below", bound}}),
            inForm(clause, keys, {{"atLeast", least}, {"below", std::min(least + 1, logic::counterLimit)}})};
}

} // namespace

logic::Wording wordingOf(const RulesDocument& document)
{
    return {document.schema(), *document.board()->vocabulary, document.values()};
}

std::string wordKeyOf(const Rule& words, const Record& clause)
{
    if (const auto* outcome = clause.find<std::string>("end"))
        return *outcome;
    if (valueOr(clause, "after", 1) == 0)
        return "start";
    const Rule* word = wordOf(words, clause);
    return word != nullptr ? word->key : std::string();
}

ClauseChoices::ClauseChoices(const RulesDocument& document, const Record& sentence, logic::Part part,
                             std::string preferredKind)
    : m_document(document)
    , m_vocabulary(*document.board()->vocabulary)
    , m_words(wordingOf(document).wordsOf(part))
    , m_hasPlace(logic::hasPlace(m_vocabulary, sentence))
    , m_preferredKind(std::move(preferredKind))
{
}

std::vector<WordChoice> ClauseChoices::words() const
{
    std::vector<WordChoice> words;
    for (const Rule& word : m_words.columns) {
        if (word.key == "after")
            words.push_back({phrase("Sentences", "At the start"),
                             phrase("Sentences", "Once, as the game begins."),
                             {{{word.key, 0}}}});
        if (word.key == "end") {
            words.push_back({phrase("Sentences", "Win"), word.help, {{{word.key, "win"}}}});
            words.push_back({phrase("Sentences", "Lose"), word.help, {{{word.key, "lose"}}}});
        } else if (const std::optional<Record> clause = clauseFor(word)) {
            words.push_back({word.label, word.help, *clause});
        }
    }
    return words;
}

std::optional<Record> ClauseChoices::clauseFor(const Rule& word) const
{
    // The word's own value is found as that of a field, so the record needs the word first.
    Record clause{{{word.key, word.defaultValue}}};
    const auto fill = [&](const Rule& field) {
        const std::optional<RuleValue> value = guess(clause, field);
        if (value)
            clause = with(clause, field.key, *value);
        return value.has_value();
    };
    if (!fill(word))
        return std::nullopt;
    for (const Rule& field : word.columns) {
        if (field.nameOf == NameOf::Kind && field.ifAbsent == IfAbsent::IsProblem && !fill(field))
            return std::nullopt;
    }
    return word.key == "counter" ? boundForms(clause).front() : clause;
}

std::optional<RuleValue> ClauseChoices::guess(const Record& clause, const Rule& field) const
{
    if (field.kind == RuleKind::Number)
        return usualDurationMs;
    if (field.kind == RuleKind::Words && field.nameOf == NameOf::Nothing)
        return std::string();
    const std::vector<Choice> offered = choices(clause, field.key);
    if (offered.empty())
        return std::nullopt;
    const bool hasPreferred
        = field.nameOf == NameOf::Kind && std::ranges::count(offered, m_preferredKind, &Choice::key) > 0;
    return hasPreferred ? m_preferredKind : offered.front().key;
}

Records ClauseChoices::forms(const Record& clause) const
{
    const auto has = [&](const char* key) { return clause.fields.contains(key); };
    if (has("counter"))
        return boundForms(clause);
    if (has("set")) {
        const int duration = valueOr(clause, "for", 0);
        return {with(clause, "for", 0), with(clause, "for", duration > 0 ? duration : usualDurationMs)};
    }
    Records forms;
    if (has("spawn")) {
        forms.push_back(inForm(clause, {"at"}, {}));
        if (m_hasPlace)
            forms.push_back(with(clause, "at", "here"));
        const bool isOnKind
            = std::ranges::count(choices(clause, "at"), valueOr(clause, "at", std::string()), &Choice::key)
            > 0;
        if (const std::optional<RuleValue> base = guess(clause, *ruleOf(clause, "at")); isOnKind || base)
            forms.push_back(isOnKind ? clause : with(clause, "at", *base));
    } else if (has("remove") || has("change")) {
        const std::vector<std::string> keys{"at", "count"};
        forms = {inForm(clause, keys, {}), inForm(clause, keys, {{"count", 1}})};
        if (m_hasPlace) {
            forms.push_back(inForm(clause, keys, {{"at", "here"}}));
            forms.push_back(inForm(clause, keys, {{"at", "here"}, {"count", 1}}));
        }
    }
    return forms;
}

std::vector<Choice> ClauseChoices::choices(const Record& clause, const std::string& field) const
{
    const Rule& rule = *ruleOf(clause, field);
    if (rule.nameOf == NameOf::Nothing)
        return rule.choices;
    std::vector<Choice> offered;
    if (rule.nameOf == NameOf::Kind) {
        offered = kindChoices(field);
        // Nothing is covered by itself, or turned into itself.
        if (field == "by" || field == "into")
            std::erase_if(offered, [&](const Choice& choice) { return choice.key == subjectOf(clause); });
        return offered;
    }
    for (const std::string& name : ownNames(m_document.schema(), m_document.values(), rule.nameOf))
        offered.push_back({name, logic::asOneLine(name)});
    if (rule.nameOf == NameOf::Layer) {
        std::ranges::stable_partition(offered, [this](const Choice& layer) {
            return valueOr(*findNamed(m_document.schema(), m_document.values(), NameOf::Layer, layer.key),
                           "later", false);
        });
        return offered;
    }
    for (const logic::BuiltInCounter& counter : m_vocabulary.allCounters()) {
        if (counter.canBeAddedTo || field != "add")
            offered.push_back({counter.name, counter.label});
    }
    return offered;
}

/// The designer's own come first.
std::vector<Choice> ClauseChoices::kindChoices(const std::string& field) const
{
    std::vector<Choice> offered;
    const auto builtIn = static_cast<int>(m_vocabulary.kinds.size());
    const logic::Program* program = m_document.program();
    for (int number = builtIn; program != nullptr && number < std::ssize(program->kinds); ++number) {
        if (const logic::Kind& kind = program->kinds[number]; suits(field, number, kind))
            offered.push_back({kind.name, logic::asOneLine(kind.name)});
    }
    for (int number = 0; number < builtIn; ++number) {
        if (suits(field, number, {}))
            offered.push_back({m_vocabulary.kinds[number].name, m_vocabulary.kinds[number].label});
    }
    return offered;
}

bool ClauseChoices::suits(const std::string& field, int number, const logic::Kind& kind) const
{
    if (field == "touched")
        return logic::canBeTouched(m_vocabulary, number, kind);
    if (field == "destroyed")
        return logic::canBeDestroyed(m_vocabulary, number, kind);
    if (logic::thingsAreCells(m_vocabulary))
        return field != "covered";
    // A player stays only on what is neither in the way nor gone at the first touch.
    const bool isInvented = number >= std::ssize(m_vocabulary.kinds);
    return field != "on" || (isInvented && !kind.isObstacle() && kind.touch != logic::Touch::Collect);
}

std::string ClauseChoices::subjectOf(const Record& clause) const
{
    return valueOr(clause, wordOf(m_words, clause)->key, std::string());
}

const Rule* ClauseChoices::ruleOf(const Record& clause, const std::string& field) const
{
    return logic::valueRuleOf(m_words, clause, field);
}

Record ClauseChoices::with(Record clause, const std::string& field, RuleValue value) const
{
    if (field == "set" && clause.fields.at(field) != value) {
        const RuleValue& present = m_document.values().at(std::get<std::string>(value));
        const bool* isOn = std::get_if<bool>(&present);
        clause.fields["to"] = isOn != nullptr ? RuleValue(!*isOn) : present;
    }
    // If the first kind becomes the same as the second, the two change places.
    for (const char* second : {"by", "into"}) {
        if (const auto* other = clause.find<std::string>(second);
            other != nullptr && field == wordOf(m_words, clause)->key && value == RuleValue(*other))
            clause.fields[second] = subjectOf(clause);
    }
    // A field that says what would hold anyway is left out, so that files stay short.
    const Rule* declared = findRule(wordOf(m_words, clause)->columns, field);
    if (declared != nullptr && declared->ifAbsent == IfAbsent::UseDefault && value == declared->defaultValue)
        clause.fields.erase(field);
    else
        clause.fields[field] = std::move(value);
    return clause;
}

} // namespace quarters
