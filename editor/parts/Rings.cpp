#include "editor/parts/Rings.h"

#include "editor/parts/Endings.h"
#include "editor/parts/PartMarks.h"

#include <algorithm>

namespace quarters {

namespace {

/// The cells that lie at least `from` cells inside the edge, and less than `to`.
CellGrid ringOf(char symbol, Cell size, int from, int to)
{
    CellGrid ring(size.x, size.y);
    for (Cell cell; cell.y < size.y; ++cell.y) {
        for (cell.x = 0; cell.x < size.x; ++cell.x) {
            const int depth = std::min({cell.x, cell.y, size.x - 1 - cell.x, size.y - 1 - cell.y});
            if (depth >= from && depth < to)
                ring.set(cell, symbol);
        }
    }
    return ring;
}

/// The layers that wait and hold nothing but that symbol.
std::vector<std::string> layersMadeOf(char symbol, const RuleValues& values)
{
    const std::string allowed{symbol, CellGrid::empty};
    std::vector<std::string> names;
    for (const Record& layer : recordsIn(values, "layers")) {
        const CellGrid rows = valueOr(layer, "rows", CellGrid());
        if (valueOr(layer, "later", false) && !rows.cellsWith(symbol).empty()
            && rows.symbols().find_first_not_of(allowed) == std::string_view::npos)
            names.push_back(nameOfRecord(layer));
    }
    return names;
}

} // namespace

void fitRings(const Schema& schema, const logic::Board& board, RuleValues& values, const std::string& kind,
              int most)
{
    const char symbol = ensureSymbol(schema, values, kind);
    const std::vector<std::string> layers = layersMadeOf(symbol, values);
    if (layers.empty())
        return;
    for (auto layer = layers.begin() + 1; layer != layers.end(); ++layer)
        deleteEverywhere(schema, values, NameOf::Layer, *layer);

    constexpr int roomInTheMiddle = 3;
    const Cell size = board.sizeIn(values);
    const int depth = std::max(1, (std::min(size.x, size.y) - roomInTheMiddle) / 2);
    const int count = std::min(most, depth);
    const int thickness = std::max(1, std::min(depth, logic::maxThings / (2 * (size.x + size.y))) / count);
    const auto rowsOf = [&](int ring) {
        return ringOf(symbol, size, ring * thickness, (ring + 1) * thickness)
            .cropped(board.vocabulary->anchor);
    };
    findNamed(schema, values, NameOf::Layer, layers.front())->fields["rows"] = rowsOf(0);

    auto& sentences = std::get<Records>(values.at("logic"));
    const Records placing{{{{"place", layers.front()}}}};
    const auto model = std::ranges::find_if(sentences, [&](const Record& sentence) {
        return actionsIn(sentence) == placing && triggerIn(sentence).fields.contains("after");
    });
    if (model == sentences.end())
        return;
    const Rule& time = *findRule(findRule(schema.find("logic")->columns, "when")->columns, "after");
    const int interval = valueOr(triggerIn(*model), "after", 0);
    Records further;
    for (int ring = 1; ring < count && std::ssize(sentences) + ring <= logic::maxSentences; ++ring) {
        const auto name = addNamed(schema, values, NameOf::Layer, layers.front(),
                                   {{{"rows", rowsOf(ring)}, {"later", true}}});
        if (!name)
            break;
        Record& sentence = further.emplace_back(*model);
        sentence.fields["when"] = Records{{{{"after", std::min((ring + 1) * interval, time.maximum)}}}};
        sentence.fields["do"] = Records{{{{"place", *name}}}};
    }
    sentences.insert(model + 1, further.begin(), further.end());
}

} // namespace quarters
