// A game's state as named fields, for the state hash and the result line. Replays store the hash, so
// what is hashed may change only in states that stored matches cannot reach, or in a new revision.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/base/Hash.h"

#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace quarters {

class Inspection {
public:
    using Numbers = std::vector<std::int64_t>;
    using Lines = std::vector<std::string>;
    using Counts = std::map<std::string, int>;
    using NumbersByName = std::map<std::string, Numbers>;
    using Value = std::variant<std::int64_t, std::string, Cell, Cells, Numbers, Lines, Counts, NumbersByName>;

    /// For both the hash and the result line.
    void show(std::string_view name, Value value);
    /// For the result line alone, which can then gain a field without breaking a replay.
    void report(std::string_view name, Value value);

    /// The one list of things that each have fields, such as one for each seat. All that they hash counts
    /// too.
    void showEach(std::string_view name, std::vector<Inspection> parts);

    /// For state that only the hash needs: integers, booleans and enumerations.
    void hide(std::string_view name, auto... numbers)
    {
        m_hash.add(name);
        (m_hash.add(static_cast<std::uint64_t>(numbers)), ...);
    }

    void hideEach(std::string_view name, const auto& numbers)
    {
        m_hash.add(name).add(std::size(numbers));
        for (const auto number : numbers)
            m_hash.add(static_cast<std::uint64_t>(number));
    }

    const std::vector<std::pair<std::string, Value>>& shown() const { return m_shown; }
    const std::string& nameOfParts() const { return m_nameOfParts; }
    const std::vector<Inspection>& parts() const { return m_parts; }
    std::uint64_t hash() const { return m_hash.value(); }

private:
    std::vector<std::pair<std::string, Value>> m_shown;
    std::string m_nameOfParts;
    std::vector<Inspection> m_parts;
    Hash m_hash;
};

} // namespace quarters
