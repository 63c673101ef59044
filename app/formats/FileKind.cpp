#include "app/formats/FileKind.h"

#include "gamecore/base/Problem.h"

#include <array>

namespace quarters {

namespace {

/// Whether that key stands anywhere in the text, with a value that starts so.
bool hasMemberText(std::string_view text, std::string_view quotedKey, std::string_view value)
{
    const auto afterBlanks
        = [text](std::size_t at) { return std::min(text.find_first_not_of(" \t\r\n", at), text.size()); };
    for (auto at = text.find(quotedKey); at != std::string_view::npos; at = text.find(quotedKey, at + 1)) {
        const std::size_t colon = afterBlanks(at + quotedKey.size());
        if (text.substr(colon).starts_with(':') && text.substr(afterBlanks(colon + 1)).starts_with(value))
            return true;
    }
    return false;
}

} // namespace

FileKind kindOfFile(std::string_view text)
{
    // A pack and results hold replays, so they are tried first. A typical key is enough, because a file that
    // was sorted and then cut short has lost its "type".
    const std::array typicalKeys{std::pair(FileKind::Pack, R"("proof")"),
                                 std::pair(FileKind::Results, R"("runs")"),
                                 std::pair(FileKind::Replay, R"("finalHash")")};
    for (const auto& [kind, key] : typicalKeys) {
        if (hasMemberText(text, R"("type")", '"' + std::string(typeKeyOf(kind)) + '"')
            || hasMemberText(text, key, {}))
            return kind;
    }
    return FileKind::Preset;
}

std::string_view typeKeyOf(FileKind kind)
{
    constexpr std::array<std::string_view, 4> keys{"", "quarters-replay", "quarters-pack",
                                                   "quarters-results"};
    return keys.at(static_cast<std::size_t>(kind));
}

void refuseUnlessKind(std::string_view text, FileKind wanted)
{
    const FileKind found = kindOfFile(text);
    if (found == wanted)
        return;
    const std::array names{phrase("Files", "a preset"), phrase("Files", "a replay"),
                           phrase("Files", "a pack"), phrase("Files", "a file of results")};
    const std::array denials{Text(), phrase("Replays", "This is not a Quarters replay."),
                             phrase("Files", "This is not a Quarters pack."),
                             phrase("Files", "This is not a file of results.")};
    if (found == FileKind::Preset)
        throw Refusal(denials.at(static_cast<std::size_t>(wanted)));
    throw Refusal(phrase("Files", "This is %1, not %2.")
                      .arg(names.at(static_cast<std::size_t>(found)))
                      .arg(names.at(static_cast<std::size_t>(wanted))));
}

} // namespace quarters
