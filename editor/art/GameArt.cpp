#include "editor/art/GameArt.h"

#include "editor/document/RulesDocument.h"

#include <algorithm>

namespace quarters {

QImage GameArt::kind(const RulesDocument& level, const std::string& name, int pixels) const
{
    const logic::Board& board = *level.board();
    const auto& builtIn = board.vocabulary->kinds;
    if (const auto own = std::ranges::find(builtIn, name, &logic::BuiltInKind::name); own != builtIn.end())
        return cell(board.lookOf(CellGrid::fromSymbols({own->symbols.substr(0, 1)}), {}), pixels);
    if (level.program() == nullptr)
        return {};
    const auto& kinds = level.program()->kinds;
    const auto invented = std::ranges::find(kinds, name, &logic::Kind::name);
    return invented != kinds.end() ? thing(invented->look, pixels) : QImage();
}

} // namespace quarters
