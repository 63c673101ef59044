#include "editor/painter/Pasting.h"

#include "editor/document/Names.h"
#include "editor/painter/CopiedCells.h"
#include "gamecore/base/Words.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/levels/DrawingText.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace quarters {

namespace {

std::optional<Clip> groundInText(const std::string& text, const DrawnRules& rules)
{
    try {
        const std::optional<Drawing> drawing = rules.grid != nullptr ? readRows(text, rules) : std::nullopt;
        return drawing ? std::optional(Clip::of({{drawing->cells}, drawing->starts})) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt; // The importer gets the text next, and tells the user what is wrong.
    }
}

std::optional<Clip> layerInText(const std::string& text, const Layering& layering)
{
    const auto isKnown = [&](char symbol) {
        const SymbolMeaning& meaning = layering.meaningOf(symbol);
        return symbol == CellGrid::empty || symbol == ' ' || meaning.isBuiltIn || meaning.isInvented();
    };
    std::vector<std::string> rows;
    for (const std::string_view line : splitLines(text)) {
        if (!std::ranges::all_of(line, isKnown) || line.size() > Arena::maxSide
            || rows.size() > Arena::maxSide)
            return std::nullopt;
        rows.emplace_back(line);
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    const CellGrid layer = CellGrid::fromSymbols(rows);
    Clip clip = Clip::of({{CellGrid(layer.width(), layer.height()), layer}});
    return clip.symbols.empty() ? std::nullopt : std::optional(std::move(clip));
}

/// Takes out of a kind whatever means nothing in this game, or names a kind that this level lacks.
void adaptKind(Record& kind, const logic::Vocabulary& game,
               const std::map<std::string, std::string>& newNames)
{
    std::erase_if(kind.fields, [&](const auto& field) {
        const auto* choice = std::get_if<std::string>(&field.second);
        return game.ignores(field.first) || (choice != nullptr && game.ignores(field.first + '=' + *choice));
    });
    for (const char* field : fieldsNamingKinds) {
        const auto name = valueOr(kind, field, std::string());
        if (newNames.contains(name))
            kind.fields[field] = newNames.at(name);
        else if (std::ranges::count(game.kinds, name, &logic::BuiltInKind::name) == 0)
            kind.fields.erase(field);
    }
    if (!kind.fields.contains("along") && valueOr(kind, "motion", std::string()) == "track")
        kind.fields.erase("motion");
}

/// Adds the kinds that the values lack, and gives the level's symbol for each copied one.
std::map<char, char> adoptKinds(const Records& copied, const RulesDocument& document, RuleValues& values)
{
    const Schema& schema = document.schema();
    const Rule& list = *listOf(schema, NameOf::Kind);
    std::map<std::string, std::string> newNames;
    std::map<char, char> symbols;
    std::vector<const Record*> added;
    // A kind may name one that comes after it, so all get their names before any gets its other fields.
    for (const Record& kind : copied) {
        const std::string& name = nameIn(list, kind);
        const bool isKnown = findNamed(schema, document.values(), NameOf::Kind, name) != nullptr;
        const std::optional<std::string> own = isKnown ? name : addNamed(schema, values, NameOf::Kind, name);
        if (!own)
            continue;
        newNames[name] = *own;
        if (!isKnown)
            added.push_back(&kind);
        if (const auto* symbol = kind.find<std::string>("symbol"))
            symbols[symbol->front()] = ensureSymbol(schema, values, *own);
    }
    for (const Record* kind : added) {
        Record& own = *findNamed(schema, values, NameOf::Kind, newNames.at(nameIn(list, *kind)));
        own.fields.insert(kind->fields.begin(), kind->fields.end());
        adaptKind(own, *document.board()->vocabulary, newNames);
    }
    return symbols;
}

void adaptGround(PastedCells& pasted, const DrawnRules& rules)
{
    LayeredDrawing layers = pasted.clip.toDrawing();
    Drawing ground{layers.ground(), layers.starts};
    adaptToPalette(ground, rules, pasted.notes);
    layers.ground() = ground.cells;
    layers.starts = ground.starts;
    pasted.clip = Clip::of(layers);
}

/// `symbols` gives the level's own for each of the clip's invented ones.
void adaptThings(PastedCells& pasted, const std::map<char, char>& symbols, const Records& copiedKinds,
                 const Layering& layering)
{
    std::string invented;
    for (const Record& kind : copiedKinds)
        invented += valueOr(kind, "symbol", std::string());
    std::vector<PlacedSymbol> kept;
    for (const auto& [layer, cell, symbol] : pasted.clip.symbols) {
        if (layer != groundLayer && invented.find(symbol) != std::string::npos) {
            if (symbols.contains(symbol))
                kept.push_back({layer, cell, symbols.at(symbol)});
        } else if ((layer == groundLayer && layering.hasGround) || layering.meaningOf(symbol).isBuiltIn) {
            kept.push_back({layer, cell, symbol});
        }
    }
    if (kept.size() < pasted.clip.symbols.size())
        pasted.notes.push_back(phrase("Canvas", "Left out: the things that this level cannot have."));
    pasted.clip.symbols = std::move(kept);
}

} // namespace

std::optional<PastedCells> cellsOnClipboard(const RulesDocument& document, const PaintedRules& rules,
                                            const Layering& layering)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return std::nullopt;
    PastedCells pasted;
    const std::string text = data->text().toStdString();
    if (std::optional<CopiedCells> copied = CopiedCells::fromMimeData(*data, document.schema())) {
        pasted.clip = std::move(copied->clip);
        std::map<char, char> symbols;
        if (rules.board != nullptr) {
            RuleValues values = document.values();
            symbols = adoptKinds(copied->kinds, document, values);
            pasted.changes["kinds"] = values.at("kinds");
        }
        adaptThings(pasted, symbols, copied->kinds, layering);
    } else if (std::optional<Clip> ground = groundInText(text, rules.drawn)) {
        pasted.clip = std::move(*ground);
    } else if (std::optional<Clip> layer = layerInText(text, layering)) {
        pasted.clip = std::move(*layer);
    } else {
        return std::nullopt;
    }
    if (layering.hasGround)
        adaptGround(pasted, rules.drawn);
    return pasted;
}

} // namespace quarters
