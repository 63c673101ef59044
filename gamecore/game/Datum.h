// What is said to and by an outside program: a line of text, or what a line of JSON holds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

struct Datum {
    enum class Kind : std::uint8_t { Null, Flag, Number, Words, List, Object };

    Kind kind = Kind::Null;
    std::int64_t number = 0; ///< 0 or 1 for a flag.
    std::string text;
    std::vector<Datum> items; ///< Of a list or an object.
    std::string key;          ///< Its own, within an object.

    static Datum flag(bool value) { return {.kind = Kind::Flag, .number = value ? 1 : 0}; }
    static Datum of(std::int64_t value) { return {.kind = Kind::Number, .number = value}; }
    static Datum of(std::string_view value) { return {.kind = Kind::Words, .text = std::string(value)}; }
    static Datum list(std::vector<Datum> values = {})
    {
        return {.kind = Kind::List, .items = std::move(values)};
    }

    /// An object with that field too.
    [[nodiscard]] Datum with(std::string_view name, Datum value) &&
    {
        kind = Kind::Object;
        items.emplace_back(std::move(value)).key = name;
        return std::move(*this);
    }

    /// Null if it has no such field.
    const Datum& operator[](std::string_view name) const
    {
        static const Datum none;
        const auto found = std::ranges::find(items, name, &Datum::key);
        return found != items.end() ? *found : none;
    }
};

} // namespace quarters
