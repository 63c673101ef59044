#include "app/store/packs/DailyRecipes.h"

#include "app/formats/PresetFormat.h"
#include "gamecore/base/Random.h"

namespace quarters {

namespace {

using DrawnRows = std::vector<std::string>;

/// The second half becomes an image of the first.
void applySymmetry(DrawnRows& rows, const std::string& symmetry)
{
    const std::size_t width = rows.front().size();
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (symmetry == "sides")
            std::copy_n(rows[y].begin(), width / 2, rows[y].rbegin());
        else if (symmetry == "halfTurn" && y < rows.size() / 2)
            rows[rows.size() - 1 - y].assign(rows[y].rbegin(), rows[y].rend());
    }
}

class RecipeResolver {
public:
    RecipeResolver(const Json& pieces, int day) : m_pieces(pieces), m_random(day) {}

    /// The value, with each choice in it made in the order in which they are written.
    Json resolve(Json value)
    {
        if (value.contains("oneOf"))
            return resolve(m_random.pick(value["oneOf"]));
        if (value.contains("between"))
            return m_random.between(value["between"][0], value["between"][1]);
        if (value.is_structured()) {
            for (Json& item : value)
                item = resolve(item);
        }
        return value.contains("mosaic") ? Json(mosaic(value)) : value;
    }

private:
    /// A drawing made of equal pieces from one set.
    DrawnRows mosaic(const Json& plan)
    {
        const Json& set = m_pieces.at(plan.at("mosaic").get<std::string>());
        const std::size_t height = set.front().size();
        DrawnRows rows(plan.at("down").get<std::size_t>() * height);
        for (std::size_t top = 0; top < rows.size(); top += height) {
            for (int column = 0; column < plan.value("across", 1); ++column) {
                const DrawnRows piece = m_random.pick(set);
                for (std::size_t y = 0; y < height; ++y)
                    rows[top + y] += piece.at(y);
            }
        }
        applySymmetry(rows, plan.value("symmetry", ""));
        return rows;
    }

    const Json& m_pieces;
    Random m_random;
};

} // namespace

Preset presetOfDay(const Json& book, int day, const GameList& games)
{
    const Json& turns = book.at("turns");
    const Json& recipes = turns[day % turns.size()];
    Json preset
        = RecipeResolver(book.at("pieces"), day).resolve(recipes[day / turns.size() % recipes.size()]);
    preset["rules"]["fixedSeed"] = day; // Which also gives the day a table of its own.
    return presetFromJson(preset, games);
}

} // namespace quarters
