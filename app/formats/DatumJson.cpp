#include "app/formats/DatumJson.h"

#include "app/formats/Json.h"

namespace quarters {

namespace {

// parseJson() limits the depth.

Datum datumFrom(const Json& json)
{
    if (json.is_boolean())
        return Datum::flag(json.get<bool>());
    if (json.is_number_integer())
        return Datum::of(json.get<std::int64_t>());
    if (json.is_string())
        return Datum::of(json.get<std::string>());
    if (!json.is_structured())
        return {};
    Datum datum{.kind = json.is_object() ? Datum::Kind::Object : Datum::Kind::List};
    for (const auto& item : json.items())
        datum.items.emplace_back(datumFrom(item.value())).key = json.is_object() ? item.key() : std::string();
    return datum;
}

Json jsonFrom(const Datum& datum)
{
    switch (datum.kind) {
    case Datum::Kind::Null:
        return nullptr;
    case Datum::Kind::Flag:
        return datum.number != 0;
    case Datum::Kind::Number:
        return datum.number;
    case Datum::Kind::Words:
        return datum.text;
    case Datum::Kind::List:
    case Datum::Kind::Object:
        break;
    }
    Json json = datum.kind == Datum::Kind::List ? Json::array() : Json::object();
    for (const Datum& item : datum.items)
        (json.is_array() ? json.emplace_back() : json[item.key]) = jsonFrom(item);
    return json;
}

} // namespace

Datum readDatum(std::string_view line)
{
    return datumFrom(parseJson(line));
}

std::string writeDatum(const Datum& datum)
{
    return compactJson(jsonFrom(datum));
}

} // namespace quarters
