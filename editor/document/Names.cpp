#include "editor/document/Names.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <set>
#include <utility>

namespace quarters {

namespace {

const Rule& nameFieldOf(const Rule& list)
{
    return list.columns.front();
}

/// Calls `visit` with the kind of name and the text of each name in that value, at any depth.
void forEachNameIn(const Rule& rule, auto& value, const auto& visit)
{
    if (auto* text = std::get_if<std::string>(&value); text != nullptr && rule.nameOf != NameOf::Nothing) {
        visit(rule.nameOf, *text);
    } else if (auto* table = std::get_if<Table>(&value)) {
        for (auto& row : *table)
            visit(NameOf::Layer, row.layer);
    } else if (auto* records = std::get_if<Records>(&value)) {
        for (auto& record : *records) {
            for (const auto& [declared, field] : fieldsOf(rule, record)) {
                if (const auto given = record.fields.find(declared->key); given != record.fields.end())
                    forEachNameIn(*field, given->second, visit);
            }
        }
    }
}

/// Every name of that kind that stands anywhere in the values, whether or not it leads to a record.
std::vector<std::string> namesMentioned(const Schema& schema, const RuleValues& values, NameOf what)
{
    std::vector<std::string> names;
    for (const Rule& rule : schema.rules) {
        forEachNameIn(rule, values.at(rule.key), [&](NameOf sort, const std::string& name) {
            if (sort == what && !name.empty() && std::ranges::count(names, name) == 0)
                names.push_back(name);
        });
    }
    return names;
}

/// Adds the words that some field takes in place of a designer's name, such as "wall" and "here".
void addReservedNames(const std::vector<Rule>& rules, NameOf what, std::set<std::string>& names)
{
    for (const Rule& rule : rules) {
        if (rule.nameOf == what) {
            for (const Choice& choice : rule.choices)
                names.insert(choice.key);
        }
        addReservedNames(rule.columns, what, names);
    }
}

std::set<std::string> namesTaken(const Schema& schema, const RuleValues& values, NameOf what)
{
    const std::vector<std::string> mentioned = namesMentioned(schema, values, what);
    std::set<std::string> names(mentioned.begin(), mentioned.end());
    addReservedNames(schema.rules, what, names);
    return names;
}

/// "key" for "key 2".
std::string_view withoutNumber(std::string_view name)
{
    const std::size_t space = name.rfind(' ');
    const bool isNumbered = space != std::string_view::npos && parseWholeNumber(name.substr(space + 1));
    return isNumbered ? name.substr(0, space) : name;
}

/// The name with that ending, cut so that both fit in that many characters.
std::string nameEndingIn(std::string_view name, const std::string& ending, int longest)
{
    const std::vector<std::string_view> characters = charactersOf(name);
    std::string fitted;
    for (int index = 0; index < std::min(std::ssize(characters), longest - std::ssize(ending)); ++index)
        fitted += characters[index];
    return fitted + ending;
}

/// The symbols of all kinds, and any others that a layer holds by mistake.
std::string symbolsTaken(const Schema& schema, const RuleValues& values)
{
    const Rule& layers = *listOf(schema, NameOf::Layer);
    const Rule& rows = *std::ranges::find(layers.columns, RuleKind::Rows, &Rule::kind);
    std::string taken = rows.symbols();
    for (const Record& kind : std::get<Records>(values.at(listOf(schema, NameOf::Kind)->key))) {
        if (const auto* symbol = kind.find<std::string>("symbol"))
            taken += *symbol;
    }
    for (const Record& layer : std::get<Records>(values.at(layers.key))) {
        if (const auto* drawing = layer.find<CellGrid>(rows.key))
            taken += drawing->symbols();
    }
    return taken;
}

/// A letter of the name comes first, so that the level's file is easy to read.
char freeSymbol(const Schema& schema, const RuleValues& values, const std::string& name)
{
    constexpr std::string_view all = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                     "!$%&()*+,-/:;<=>?@[]^_{|}~";
    const std::string taken = symbolsTaken(schema, values);
    const std::string candidates = folded(name) + std::string(all);
    const auto found = std::ranges::find_if(candidates, [&](char symbol) {
        return all.find(symbol) != std::string_view::npos && taken.find(symbol) == std::string::npos;
    });
    return found != candidates.end() ? *found : all.back();
}

} // namespace

const Rule* listOf(const Schema& schema, NameOf what)
{
    const auto found = std::ranges::find_if(schema.rules, [what](const Rule& rule) {
        return rule.kind == RuleKind::Records && !rule.columns.empty() && nameFieldOf(rule).nameOf == what;
    });
    return found != schema.rules.end() ? &*found : nullptr;
}

const std::string& nameIn(const Rule& list, const Record& record)
{
    static const std::string none;
    const auto* name = record.find<std::string>(nameFieldOf(list).key);
    return name != nullptr ? *name : none;
}

std::vector<std::string> builtInNames(const Schema& schema, NameOf what)
{
    const Rule* list = listOf(schema, what);
    return list != nullptr ? nameFieldOf(*list).choiceKeys() : std::vector<std::string>();
}

std::vector<std::string> ownNames(const Schema& schema, const RuleValues& values, NameOf what)
{
    const Rule* list = listOf(schema, what);
    if (list == nullptr)
        return {};
    std::vector<std::string> names;
    for (const Record& record : std::get<Records>(values.at(list->key)))
        names.push_back(nameIn(*list, record));
    if (what != NameOf::Counter)
        return names;
    const std::vector<std::string> builtIn = builtInNames(schema, what);
    for (const std::string& name : namesMentioned(schema, values, what)) {
        if (std::ranges::count(names, name) + std::ranges::count(builtIn, name) == 0)
            names.push_back(name);
    }
    return names;
}

const Record* findNamed(const Schema& schema, const RuleValues& values, NameOf what, const std::string& name)
{
    const Rule* list = listOf(schema, what);
    if (list == nullptr)
        return nullptr;
    const auto& records = std::get<Records>(values.at(list->key));
    const auto found
        = std::ranges::find_if(records, [&](const Record& record) { return nameIn(*list, record) == name; });
    return found != records.end() ? &*found : nullptr;
}

Record* findNamed(const Schema& schema, RuleValues& values, NameOf what, const std::string& name)
{
    return const_cast<Record*>(findNamed(schema, std::as_const(values), what, name));
}

Text whyNotFree(const Schema& schema, const RuleValues& values, NameOf what, const std::string& name)
{
    const int longest = nameFieldOf(*listOf(schema, what)).maximum;
    if (trimmed(name).empty())
        return phrase("Names", "It needs a name.");
    if (std::ssize(charactersOf(name)) > longest)
        return phrase("Names", "A name can have at most %1 characters.").arg(longest);
    if (namesTaken(schema, values, what).contains(name))
        return phrase("Logic", "The name \"%1\" is already in use.").arg(excerpt(name));
    return {};
}

std::string freeName(const Schema& schema, const RuleValues& values, NameOf what, const std::string& wanted)
{
    const int longest = nameFieldOf(*listOf(schema, what)).maximum;
    const std::set<std::string> taken = namesTaken(schema, values, what);
    std::string name = nameEndingIn(wanted, {}, longest);
    for (int number = 2; taken.contains(name); ++number)
        name = nameEndingIn(withoutNumber(wanted), ' ' + std::to_string(number), longest);
    return name;
}

std::optional<std::string> addNamed(const Schema& schema, RuleValues& values, NameOf what,
                                    const std::string& wanted, Record record)
{
    const Rule& list = *listOf(schema, what);
    if (std::ssize(ownNames(schema, values, what)) >= list.maximum)
        return std::nullopt;
    std::string name = freeName(schema, values, what, wanted);
    record.fields[nameFieldOf(list).key] = name;
    if (what == NameOf::Kind)
        record.fields["symbol"] = std::string(1, freeSymbol(schema, values, name));
    std::get<Records>(values.at(list.key)).push_back(std::move(record));
    return name;
}

char ensureSymbol(const Schema& schema, RuleValues& values, const std::string& kind)
{
    Record& record = *findNamed(schema, values, NameOf::Kind, kind);
    if (const auto* symbol = record.find<std::string>("symbol"); symbol != nullptr && !symbol->empty())
        return symbol->front();
    const char symbol = freeSymbol(schema, values, kind);
    record.fields["symbol"] = std::string(1, symbol);
    return symbol;
}

void renameEverywhere(const Schema& schema, RuleValues& values, NameOf what, const std::string& name,
                      const std::string& newName)
{
    renameEverywhere(schema, values, {{{what, name}, newName}});
}

void renameEverywhere(const Schema& schema, RuleValues& values, const Renaming& newNames)
{
    for (const Rule& rule : schema.rules) {
        forEachNameIn(rule, values.at(rule.key), [&](NameOf what, std::string& name) {
            if (const auto found = newNames.find({what, name}); found != newNames.end())
                name = found->second;
        });
    }
}

} // namespace quarters
