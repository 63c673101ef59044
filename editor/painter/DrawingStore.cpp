#include "editor/painter/DrawingStore.h"

#include "editor/document/Names.h"
#include "editor/document/Stages.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

namespace {

SymbolMeaning meaningOfBuiltIn(const logic::Board& board, char symbol)
{
    const int side = board.lookOf(CellGrid::fromSymbols({{symbol}}), {}).side;
    const int cell = board.cellSizeInFrame;
    if (side <= cell)
        return {.isBuiltIn = true};
    // The figure itself fills about four fifths of its picture.
    return {
        .isBuiltIn = true, .overhang = 2 * side / (5 * cell), .spacing = (4 * side / 5 + cell - 1) / cell};
}

} // namespace

std::vector<int> wavesOfLayer(const RulesDocument& document, const std::string& layer)
{
    std::vector<int> waves;
    for (const Rule& rule : document.schema().rules) {
        for (int row = 0; rule.namesLayers && row < std::ssize(document.value<Table>(rule)); ++row) {
            if (document.value<Table>(rule)[row].layer == layer)
                waves.push_back(row);
        }
    }
    return waves;
}

std::string newLayerName()
{
    return translated(phrase("Canvas", "layer 1")).toStdString();
}

LayeredDrawing DrawingStore::read()
{
    const RuleValues& values = m_document.values();
    const CellGrid blank(m_rules.shape.widthIn(values), m_rules.shape.heightIn(values));
    LayeredDrawing drawing{{blank}};
    if (m_rules.drawn.grid != nullptr || m_rules.drawn.starts != nullptr) {
        Drawing drawn = m_rules.drawn.read(values);
        drawing = {{std::move(drawn.cells)}, std::move(drawn.starts)};
    }
    if (m_rules.board == nullptr)
        return drawing;

    const Records& records = m_document.records("layers");
    m_layers.resize(records.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
        auto& [stored, padded] = m_layers[index];
        const CellGrid rows = valueOr(records[index], "rows", CellGrid());
        if (rows != stored || padded.width() != blank.width() || padded.height() != blank.height()) {
            stored = rows;
            padded = rows.resized(blank.width(), blank.height(), m_rules.shape.anchor);
            padded.share();
        }
        drawing.layers.push_back(padded);
    }
    return drawing;
}

RuleValues DrawingStore::changesFor(const LayeredDrawing& drawing) const
{
    const GridShape& shape = m_rules.shape;
    RuleValues changes;
    if (m_rules.drawn.grid != nullptr || m_rules.drawn.starts != nullptr)
        changes = m_rules.drawn.write({drawing.ground(), drawing.starts});
    // A field that ends within a cell keeps its length for as long as it keeps its cells.
    const auto setLength = [&](const std::string& key, int cells, int cellsNow) {
        if (!key.empty())
            changes[key] = cells == cellsNow ? m_document.values().at(key) : cells * shape.cellSize;
    };
    setLength(shape.widthKey, drawing.ground().width(), shape.widthIn(m_document.values()));
    setLength(shape.heightKey, drawing.ground().height(), shape.heightIn(m_document.values()));
    if (m_rules.board != nullptr)
        changes["layers"] = layersFor(drawing);
    return changes;
}

Records DrawingStore::layersFor(const LayeredDrawing& drawing) const
{
    const std::size_t count = drawing.layers.size() - 1;
    Records records = m_document.records("layers");
    if (records.size() < count) {
        RuleValues values = m_document.values();
        for (std::size_t index = records.size(); index < count; ++index)
            addNamed(m_document.schema(), values, NameOf::Layer, newLayerName());
        records = std::get<Records>(values.at("layers"));
    }
    records.resize(count); // A line that is drawn again may no longer need the layer that it made.
    for (std::size_t index = 0; index < count; ++index) {
        if (const CellGrid& layer = drawing.layers[index + 1];
            index >= m_layers.size() || layer != m_layers[index].padded)
            records[index].fields["rows"] = layer;
    }
    return records;
}

Layering DrawingStore::layering(const std::string& current, const std::set<std::string>& hidden) const
{
    Layering layering{.roles = {LayerRole()}, .hasGround = m_rules.drawn.grid != nullptr};
    if (m_rules.board == nullptr)
        return layering;
    describeSymbols(layering);
    // A stage is never on the board with another, or with what was there at the start.
    const std::vector<std::string> stages = stagesIn(m_document.values());
    const bool isInAStage = std::ranges::count(stages, current) > 0;
    for (const Record& record : m_document.records("layers")) {
        const auto name = valueOr(record, "name", std::string());
        const std::vector<int> waves = wavesOfLayer(m_document, name);
        const bool isLater = valueOr(record, "later", false) || !waves.empty();
        const bool isAtStart = !isLater || (!waves.empty() && waves.front() == 0);
        LayerRole role{current.empty() && isAtStart ? Showing::Strong : Showing::Faint, isLater};
        if (name == current) {
            layering.current = static_cast<int>(layering.roles.size());
            role.showing = Showing::Strong;
        } else if (hidden.contains(name) || (isAtStart ? isInAStage : std::ranges::count(stages, name) > 0)) {
            role.showing = Showing::Hidden;
        }
        layering.roles.push_back(role);
    }
    if (layering.current != groundLayer) {
        const bool isGone = isInAStage && m_rules.board->vocabulary->stageClearsDrawing;
        layering.roles[groundLayer].showing = isGone ? Showing::Hidden : Showing::Faint;
    }
    return layering;
}

void DrawingStore::describeSymbols(Layering& layering) const
{
    const logic::Board& board = *m_rules.board;
    for (const logic::BuiltInKind& kind : board.vocabulary->kinds) {
        for (const char symbol : kind.symbols)
            layering.meaningOf(symbol) = meaningOfBuiltIn(board, symbol);
    }
    if (m_document.program() == nullptr)
        return;
    const std::vector<logic::Kind>& kinds = m_document.program()->kinds;
    for (const Record& record : m_document.records("kinds")) {
        const auto kind
            = std::ranges::find(kinds, valueOr(record, "name", std::string()), &logic::Kind::name);
        const auto symbol = valueOr(record, "symbol", std::string());
        if (kind == kinds.end() || symbol.size() != 1 || symbol.front() == CellGrid::empty
            || layering.meaningOf(symbol.front()).isBuiltIn)
            continue;
        const bool liesFlat = kind->touch == logic::Touch::None && kind->motion == logic::Motion::Still
            && !board.vocabulary->ignores("touch");
        layering.meaningOf(symbol.front())
            = {.kind = kind->name, .liesFlat = liesFlat, .size = kind->size, .spacing = kind->size};
    }
}

} // namespace quarters
