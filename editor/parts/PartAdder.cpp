#include "editor/parts/PartAdder.h"

#include "editor/parts/Endings.h"
#include "editor/parts/PartMarks.h"
#include "editor/parts/PartWords.h"
#include "editor/parts/Rings.h"
#include "editor/parts/StageChain.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

[[noreturn]] void refuseForLackOfRoom(const Text& limit, int most)
{
    throw Refusal(phrase("Parts", "There is no room for this part. %1").arg(limit.arg(most)));
}

/// The part's drawing, in the symbols that its kinds have in the level.
CellGrid withSymbolsChanged(CellGrid rows, const std::map<char, char>& symbols)
{
    for (const Cell cell : rows.filledCells()) {
        if (const auto changed = symbols.find(rows.at(cell)); changed != symbols.end())
            rows.set(cell, changed->second);
    }
    return rows;
}

} // namespace

PartAdder::PartAdder(const RulesDocument& level, const ReadyParts& parts, std::string layer)
    : m_schema(level.schema())
    , m_board(*level.board())
    , m_parts(parts)
    , m_layer(std::move(layer))
    , m_added{.values = level.values()}
{
}

AddedPart PartAdder::add(const ReadyPart& part, Set set) &&
{
    m_added.note = translatedPresetWords(part.note);
    Renaming names = set == Set::Same ? kindsBroughtBy(part, recordsIn(m_values, "kinds")) : Renaming();
    if (part.stage) {
        addNextStage(part);
    } else if (names.empty()) {
        names = addNewSet(part);
        addPairings(part);
    } else if (const Records& sentences = recordsIn(m_values, "logic");
               StageChain(sentences).last() > 0 || std::ranges::none_of(sentences, wins)) {
        // The part may be new to this stage, or its goal may have been deleted with another part.
        const RuleValues own = inLevelsWords(part.rules, names);
        for (const Record& sentence : recordsIn(own, "logic")) {
            if (wins(sentence) && ownNames(m_schema, own, NameOf::Counter).empty())
                joinGoalOfStage(sentence);
        }
    }
    if (part.rings > 0) {
        const std::string& ringKind = nameOfRecord(recordsIn(part.rules, "kinds").front());
        fitRings(m_schema, m_board, m_values, names.at({NameOf::Kind, ringKind}), part.rings);
    }
    restartCountersAtEachStage(m_schema, m_values);
    checkSentences();
    for (const auto& [kind, prompt] : part.strokes) {
        m_added.strokes.push_back(
            {.kind = names.at({NameOf::Kind, kind}), .prompt = translatedPresetWords(prompt)});
    }
    // A part that has joined another needs no painting, so the canvas says what has happened in place of
    // asking.
    if (m_added.isPaired && !part.pairings.empty() && !part.strokes.empty())
        m_added.strokes.front().prompt = std::exchange(m_added.note, {});
    return std::move(m_added);
}

Renaming PartAdder::addNewSet(const ReadyPart& part)
{
    const int set = newestSetOf(part, recordsIn(m_values, "kinds")) + 1;
    const std::optional<std::string> color = freeColorFor(part);
    Renaming names = addNames(part.rules);
    const RuleValues own = inLevelsWords(part.rules, names);

    std::map<char, char> symbols;
    for (std::size_t index = 0; const Record& kind : recordsIn(own, "kinds")) {
        Record& added = *findNamed(m_schema, m_values, NameOf::Kind, nameOfRecord(kind));
        added.fields.insert(kind.fields.begin(), kind.fields.end());
        added.fields["part"] = markOf(part, nameOfRecord(recordsIn(part.rules, "kinds")[index++]), set);
        if (color)
            added.fields["color"] = *color;
        if (const auto* symbol = kind.find<std::string>("symbol"))
            symbols[symbol->front()] = added.find<std::string>("symbol")->front();
    }
    for (Record layer : recordsIn(own, "layers")) {
        layer.fields["rows"] = withSymbolsChanged(valueOr(layer, "rows", CellGrid()), symbols);
        *findNamed(m_schema, m_values, NameOf::Layer, nameOfRecord(layer)) = layer;
    }
    std::ranges::copy(recordsIn(own, "counters"),
                      std::back_inserter(std::get<Records>(m_values.at("counters"))));
    for (const auto& [key, value] : part.rules) {
        if (!std::holds_alternative<Records>(value))
            m_values[key] = value;
    }
    addSentences(recordsIn(own, "logic"));
    return names;
}

/// Gives each name of the part a free one in the user's language. Kinds and layers get their records at once.
Renaming PartAdder::addNames(const RuleValues& rules)
{
    const RuleValues whole = inLevelsWords(rules, {});
    Renaming names;
    for (const NameOf what : allSortsOfName) {
        const std::vector<std::string> own = ownNames(m_schema, whole, what);
        needRoom(what, own.size());
        for (const std::string& name : own) {
            const std::string wanted = translatedName(name);
            names[{what, name}] = what == NameOf::Counter
                ? freeName(m_schema, m_values, what, wanted)
                : addNamed(m_schema, m_values, what, wanted).value();
        }
    }
    return names;
}

void PartAdder::addNextStage(const ReadyPart& part)
{
    const Records& sentences = recordsIn(m_values, "logic");
    if (std::ranges::none_of(sentences, wins))
        throw Refusal(literal(translatedPresetWords(part.withoutGoal)));
    needRoom(NameOf::Layer, 1);
    needRoom(NameOf::Counter, StageChain(sentences).counter().empty() ? 1 : 0);
    m_added.newLayer = addStage(m_schema, m_board, m_values, part);
}

/// Either part of a pair may be the second to arrive.
void PartAdder::addPairings(const ReadyPart& part)
{
    for (const ReadyPart& owner : m_parts) {
        for (const ReadyPart::Pairing& pairing : owner.pairings) {
            const auto partner = std::ranges::find(m_parts, pairing.part, &ReadyPart::id);
            if (partner == m_parts.end() || (owner.id != part.id && partner->id != part.id))
                continue;
            Renaming names = kindsBroughtBy(owner, recordsIn(m_values, "kinds"));
            Renaming partners = kindsBroughtBy(*partner, recordsIn(m_values, "kinds"));
            if (names.empty() || partners.empty())
                continue;
            names.merge(partners);
            const RuleValues joint = inLevelsWords(pairing.rules, names);
            for (const Record& kind : recordsIn(joint, "kinds")) {
                findNamed(m_schema, m_values, NameOf::Kind, nameOfRecord(kind))
                    ->fields.insert(kind.fields.begin(), kind.fields.end());
            }
            addSentences(recordsIn(joint, "logic"));
            m_added.note = translatedPresetWords(pairing.note);
            m_added.isPaired = true;
        }
    }
}

/// A part's rules as a whole level, with the names that they get in this one.
RuleValues PartAdder::inLevelsWords(const RuleValues& rules, const Renaming& names) const
{
    RuleValues whole = rules;
    whole.merge(m_schema.defaults());
    renameEverywhere(m_schema, whole, names);
    translateSayings(std::get<Records>(whole.at("logic")));
    return whole;
}

/// The endings stay last, so that they see what the other sentences have done in the same tick.
void PartAdder::addSentences(const Records& sentences)
{
    auto& all = std::get<Records>(m_values.at("logic"));
    for (const Record& sentence : sentences) {
        if (wins(sentence))
            joinGoalOfStage(sentence);
        else
            all.insert(std::ranges::find_if(all, isEnding), sentence);
    }
}

/// A stage without gems has none left, so a task of that sort can join every stage. Any other would make a
/// stage without its things impossible.
void PartAdder::joinGoalOfStage(const Record& win)
{
    auto& sentences = std::get<Records>(m_values.at("logic"));
    const StageChain stages(sentences);
    const Records done = whenDone(win);
    const bool suitsEveryStage = !done.empty() && done.front().fields.contains("none");
    joinGoal(sentences, win, [&](const Record& ending) {
        return suitsEveryStage || stages.stageOfEnding(ending) == stages.stageOfLayer(m_layer);
    });
}

/// The first of the part's colours that no kind of the same picture has yet.
std::optional<std::string> PartAdder::freeColorFor(const ReadyPart& part) const
{
    if (part.colors.empty())
        return std::nullopt;
    const auto program = m_board.programOf(m_values);
    const auto isFree = [&](const std::string& color) {
        return !program || std::ranges::none_of(program->kinds, [&](const logic::Kind& kind) {
            return kind.look.picture == part.picture.picture
                && colorKeys[static_cast<std::size_t>(kind.look.color)] == color;
        });
    };
    const auto found = std::ranges::find_if(part.colors, isFree);
    return found != part.colors.end() ? *found : part.colors.front();
}

void PartAdder::needRoom(NameOf what, std::size_t count) const
{
    const int most = listOf(m_schema, what)->maximum;
    if (ownNames(m_schema, m_values, what).size() + count <= static_cast<std::size_t>(most))
        return;
    if (what == NameOf::Kind)
        refuseForLackOfRoom(phrase("Parts", "A level can have at most %1 kinds of thing."), most);
    if (what == NameOf::Layer)
        refuseForLackOfRoom(phrase("Parts", "A level can have at most %1 layers."), most);
    refuseForLackOfRoom(phrase("Logic", "A level can have only %1 counters of its own."), most);
}

void PartAdder::checkSentences() const
{
    const Records& sentences = recordsIn(m_values, "logic");
    if (std::ssize(sentences) > logic::maxSentences)
        refuseForLackOfRoom(phrase("Parts", "A level can have at most %1 sentences."), logic::maxSentences);
    for (const Record& sentence : sentences) {
        if (std::max(conditionsIn(sentence).size(), actionsIn(sentence).size()) > logic::maxClauses) {
            refuseForLackOfRoom(
                phrase("Parts", "A sentence can have at most %1 conditions, and as many actions."),
                logic::maxClauses);
        }
    }
}

} // namespace quarters
