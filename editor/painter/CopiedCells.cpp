#include "editor/painter/CopiedCells.h"

#include "editor/document/Names.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/levels/DrawingText.h"
#include "gamecore/rules/Validation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <set>

namespace quarters {

namespace {

/// The number is the version of the format.
constexpr QLatin1StringView copiedCellsType("application/x-quarters-cells-1");

QJsonArray rowsToJson(const CellGrid& grid)
{
    QJsonArray rows;
    for (const std::string& row : grid.toRows())
        rows << QString::fromStdString(row.substr(0, row.find_last_not_of(CellGrid::empty) + 1));
    return rows;
}

/// What lies beyond that size is left out.
CellGrid rowsFromJson(const QJsonArray& json, QSize size)
{
    std::vector<std::string> rows;
    for (qsizetype y = 0; y < std::min<qsizetype>(json.size(), size.height()); ++y)
        rows.push_back(json[y].toString().left(size.width()).toLatin1().toStdString());
    return CellGrid::fromSymbols(rows).resized(size.width(), size.height(), Anchor::Top);
}

QJsonObject gridToJson(const CellGrid& grid)
{
    return {{"width", grid.width()}, {"height", grid.height()}, {"rows", rowsToJson(grid)}};
}

QSize sizeFromJson(const QJsonValue& json)
{
    return {std::clamp(json["width"].toInt(), 1, Arena::maxSide),
            std::clamp(json["height"].toInt(), 1, Arena::maxSide)};
}

QJsonObject kindToJson(const Record& kind)
{
    QJsonObject json;
    for (const auto& [key, value] : kind.fields) {
        const QString name = QString::fromStdString(key);
        if (const auto* number = std::get_if<int>(&value))
            json[name] = *number;
        else if (const auto* text = std::get_if<std::string>(&value))
            json[name] = QString::fromStdString(*text);
        else if (const auto* pixels = std::get_if<CellGrid>(&value))
            json[name] = gridToJson(*pixels);
    }
    return json;
}

Record kindFromJson(const QJsonObject& json, const Rule& list)
{
    Record kind;
    for (const Rule& field : list.columns) {
        const QJsonValue value = json[QString::fromStdString(field.key)];
        if (value.isDouble() && field.kind == RuleKind::Number)
            kind.fields[field.key] = value.toInt();
        else if (value.isString() && field.kind != RuleKind::Number)
            kind.fields[field.key] = value.toString().toStdString();
        else if (value.isObject() && field.kind == RuleKind::Picture)
            kind.fields[field.key] = rowsFromJson(value["rows"].toArray(), sizeFromJson(value));
    }
    return kind;
}

Records kindsFromJson(const QJsonArray& json, const Rule& list)
{
    const Schema onlyKinds{.rules = {list}};
    Records kinds;
    for (qsizetype index = 0; index < std::min<qsizetype>(json.size(), list.maximum); ++index) {
        Record kind = kindFromJson(json[index].toObject(), list);
        if (problemsOfEachRule(onlyKinds, {{list.key, Records{kind}}}).empty())
            kinds.push_back(std::move(kind));
    }
    return kinds;
}

} // namespace

CopiedCells CopiedCells::of(Clip clip, const Records& levelsKinds)
{
    std::set<std::string> symbols;
    for (const PlacedSymbol& placed : clip.symbols) {
        if (placed.layer != groundLayer)
            symbols.insert({placed.symbol});
    }
    CopiedCells copied{std::move(clip)};
    std::ranges::copy_if(levelsKinds, std::back_inserter(copied.kinds), [&](const Record& kind) {
        return symbols.contains(valueOr(kind, "symbol", std::string()));
    });
    for (std::size_t index = 0; index < copied.kinds.size(); ++index) {
        for (const char* field : fieldsNamingKinds) {
            const auto named
                = std::ranges::find(levelsKinds, valueOr(copied.kinds[index], field, std::string()),
                                    [](const Record& kind) { return *kind.find<std::string>("name"); });
            if (named != levelsKinds.end() && std::ranges::count(copied.kinds, *named) == 0)
                copied.kinds.push_back(*named);
        }
    }
    return copied;
}

QMimeData* CopiedCells::toMimeData() const
{
    QJsonArray layers;
    for (const CellGrid& layer : clip.toDrawing().layers)
        layers << rowsToJson(layer);
    QJsonArray starts;
    for (const auto& [cell, heading] : clip.starts)
        starts << QJsonArray{cell.x, cell.y, heading ? static_cast<int>(*heading) : -1};
    QJsonArray kindsJson;
    for (const Record& kind : kinds)
        kindsJson << kindToJson(kind);
    const QJsonObject json{{"width", clip.size.width()},
                           {"height", clip.size.height()},
                           {"layers", layers},
                           {"starts", starts},
                           {"kinds", kindsJson}};

    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeRows(clip.flattened())));
    data->setData(copiedCellsType, QJsonDocument(json).toJson(QJsonDocument::Compact));
    return data;
}

std::optional<CopiedCells> CopiedCells::fromMimeData(const QMimeData& data, const Schema& schema)
{
    const QJsonValue json = QJsonDocument::fromJson(data.data(copiedCellsType)).object();
    const QJsonArray layers = json["layers"].toArray();
    if (layers.isEmpty() || layers.size() > logic::maxLayers + 1)
        return std::nullopt;
    LayeredDrawing drawing{{}};
    for (const auto& rows : layers)
        drawing.layers.push_back(rowsFromJson(rows.toArray(), sizeFromJson(json)));
    for (const QJsonValue start : json["starts"].toArray()) {
        const int heading = start[2].toInt(-1);
        const bool hasHeading = heading >= 0 && heading < std::ssize(headingKeys);
        drawing.starts.push_back(
            {{start[0].toInt(), start[1].toInt()},
             hasHeading ? std::optional(static_cast<Direction>(heading)) : std::nullopt});
    }
    const Rule* list = listOf(schema, NameOf::Kind);
    return CopiedCells{Clip::of(drawing),
                       list != nullptr ? kindsFromJson(json["kinds"].toArray(), *list) : Records()};
}

} // namespace quarters
