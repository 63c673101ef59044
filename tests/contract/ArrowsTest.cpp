// The arrows of docs/development/architecture.md: which folder may include which.
#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

namespace quarters::test {

namespace {

using Folders = std::set<std::string>;

/// What each folder stands on. It may include that, and whatever that stands on.
Folders basesOf(const std::string& folder)
{
    static const std::map<std::string, Folders> arrows{
        {"gamecore/base", {}},
        {"gamecore/rules", {"gamecore/base"}},
        {"gamecore/game", {"gamecore/rules"}},
        {"gamecore/match", {"gamecore/game"}},
        {"gamecore/party", {"gamecore/match"}},
        {"gamecore/solver/common", {"gamecore/match"}},
        {"gamecore/solver/exact", {"gamecore/solver/common"}},
        {"gamecore/solver/action", {"gamecore/solver/common", "gamecore/logic"}},
        {"gamecore/solver/findings", {"gamecore/solver/action"}},
        {"gamecore/solver", {"gamecore/solver/exact", "gamecore/solver/findings"}},
        {"gamecore/logic", {"gamecore/game"}},
        {"gamecore/grid", {"gamecore/logic"}},
        {"gamecore/flyers", {"gamecore/logic"}},
        {"gamecore/levels", {"gamecore/grid"}},
        {"gamecore/games/tetris/search", {"gamecore/base"}},
        {"gamecore/games/tetris", {"gamecore/games/tetris/search", "gamecore/grid"}},
        {"gamecore", {"gamecore/game"}},
        {"editor/shared/work", {}},
        {"editor/shared/search", {"editor/shared/work", "editor/shared/text", "gamecore/solver"}},
        {"editor/shared/text", {"gamecore/base"}},
        {"editor/document", {"gamecore/logic", "editor/shared/text"}},
        {"editor/shared/widgets", {"gamecore/rules", "editor/shared/text"}},
        {"editor/table", {"editor/document", "editor/shared/widgets"}},
        {"editor/art", {"editor/document", "editor/shared/widgets", "gamecore/match"}},
        {"editor/sentences", {"editor/art", "editor/table"}},
        {"editor/tools", {"gamecore/levels"}},
        {"editor/painter", {"editor/document", "editor/art", "editor/tools"}},
        {"editor/kinds", {"editor/art"}},
        {"editor/parts", {"editor/art", "gamecore/levels"}},
        {"editor/importing", {"editor/art", "gamecore/levels"}},
        {"editor/trial", {"editor/document", "editor/art", "editor/shared/search"}},
        {"editor/solving", {"editor/document", "editor/art", "editor/shared/search"}},
        {"editor/timeline", {"editor/document", "editor/art"}},
        {"editor/form", {"editor/table", "gamecore/logic"}},
        {"editor",
         {"editor/sentences", "editor/form", "editor/timeline", "editor/painter", "editor/trial",
          "editor/solving"}},
        {"app/formats", {"gamecore/party", "gamecore/levels"}},
        {"app/wire", {"app/formats"}},
        {"app/store/text", {"editor/shared/text"}},
        {"app/store/files", {"app/formats", "app/store/text", "editor/shared/work"}},
        {"app/store/presets", {"app/store/files"}},
        {"app/store/profiles", {"app/store/settings"}},
        {"app/store/scores", {"app/store/profiles"}},
        {"app/store/packs", {"app/store/presets", "app/store/scores"}},
        {"app/store/cups", {"app/store/scores"}},
        {"app/store/settings", {"app/store/files"}},
        {"app/net", {"app/wire", "app/store/scores"}},
        {"app/bots", {"app/formats", "editor/shared/text"}},
        {"app/options", {"gamecore/match"}},
        {"app/cli",
         {"app/options", "app/store/packs", "app/store/cups", "app/net", "app/bots", "gamecore/solver",
          "gamecore"}},
        {"app/ui/look", {"gamecore/game", "editor/shared/widgets"}},
        {"app/ui/render", {"gamecore/match", "app/ui/look"}},
        {"app/ui/sdl", {}},
        {"app/ui/audio", {"gamecore/game", "app/ui/sdl"}},
        {"app/ui/input", {"app/store/profiles", "app/ui/look", "app/ui/sdl", "gamecore/solver"}},
        {"app/ui/play", {"app/ui/render", "app/ui/input", "app/bots"}},
        {"app/ui/party", {"app/ui/input", "gamecore/party"}},
        {"app/ui/cards", {"app/ui/render", "app/store/text", "editor/shared/work"}},
        {"app/services", {"app/ui/play", "app/ui/party", "app/ui/cards", "app/ui/audio", "app/store/packs"}},
        {"app/shell", {"app/services"}},
        {"app/cups", {"app/shell", "app/store/cups"}},
        {"app/features/lobby", {"app/cups"}},
        {"app/features/play", {"app/shell", "app/options", "editor/shared/search"}},
        {"app/features/campaign", {"app/shell", "editor/shared/search"}},
        {"app/features/editing", {"app/shell", "editor", "editor/importing", "editor/kinds", "editor/parts"}},
        {"app/features/leaderboard", {"app/shell"}},
        {"app/features/profiles", {"app/shell"}},
        {"app/features/lan", {"app/cups", "app/net"}},
        {"app/features/preferences", {"app/shell", "editor/form"}},
        {"app",
         {"app/features/lobby", "app/features/play", "app/features/editing", "app/features/leaderboard",
          "app/features/lan", "app/features/preferences", "app/features/campaign", "app/features/profiles",
          "app/options", "gamecore"}},
    };
    if (folder.starts_with("gamecore/games/") && !arrows.contains(folder))
        return {"gamecore/grid", "gamecore/flyers"};
    return arrows.at(folder);
}

bool mayInclude(const std::string& folder, const std::string& other)
{
    return folder == other || std::ranges::any_of(basesOf(folder), [&](const std::string& base) {
               return mayInclude(base, other);
           });
}

struct Source {
    std::string path;
    std::string folder;
    std::vector<std::string> includes; ///< With their opening " or <.
    std::set<std::string> words;       ///< Of the code, in lower case.
    std::set<std::string> quoted;      ///< The words of its strings.
};

Source readSource(const std::filesystem::path& file)
{
    const auto relative = file.lexically_relative(sourcePath({}));
    Source source{relative.generic_string(), relative.parent_path().generic_string()};
    const std::string text = contentsOf(file);
    for (std::string_view line : splitLines(text)) {
        constexpr std::string_view include = "#include ";
        line = trimmed(line.substr(0, line.find("//")));
        if (line.starts_with(include))
            source.includes.emplace_back(line.substr(include.size(), line.size() - include.size() - 1));
        std::string word;
        bool inString = false;
        for (const char letter : std::string(line) + ' ') {
            if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_')
                word += letter;
            else
                (inString ? source.quoted : source.words).insert(folded(std::exchange(word, {})));
            inString = inString != (letter == '"');
        }
    }
    return source;
}

void forEverySource(std::initializer_list<const char*> roots, const std::function<void(const Source&)>& check)
{
    for (const char* root : roots) {
        const auto files = filesBelow(sourcePath(root));
        REQUIRE(!files.empty());
        for (const auto& file : files) {
            INFO(file.string());
            if (file.extension() == ".h" || file.extension() == ".cpp")
                check(readSource(file));
        }
    }
}

} // namespace

TEST_CASE("includes follow the arrows")
{
    forEverySource({"gamecore", "app", "editor"}, [](const Source& source) {
        for (const std::string& include : source.includes) {
            INFO(include);
            const bool catalogNamesGame
                = source.path == "gamecore/Catalog.cpp" && include.ends_with("/Definition.h");
            if (include.starts_with('"') && !include.ends_with(".moc") && !catalogNamesGame)
                CHECK(mayInclude(source.folder, include.substr(1, include.rfind('/') - 1)));
        }
    });
}

// Whatever the table above may come to allow.
TEST_CASE("the top folders stand in one order, no folder includes its parent, and no feature another")
{
    const std::vector<std::string> tops{"gamecore", "editor", "app"};
    const auto heightOf
        = [&](const std::string& path) { return std::ranges::find(tops, path.substr(0, path.find('/'))); };
    forEverySource({"gamecore", "editor", "app"}, [&](const Source& source) {
        for (const std::string& include : source.includes) {
            if (!include.starts_with('"') || include.ends_with(".moc"))
                continue;
            INFO(include);
            const std::string folder = include.substr(1, include.rfind('/') - 1);
            CHECK(heightOf(folder) <= heightOf(source.folder));
            CHECK(!source.folder.starts_with(folder + '/'));
            if (folder.starts_with("app/features/") && source.folder != "app")
                CHECK(folder == source.folder);
        }
    });
}

TEST_CASE("no folder of app or editor has more than 40 files, and none finds a widget by searching")
{
    std::map<std::string, int> files;
    forEverySource({"editor", "app"}, [&](const Source& source) {
        CHECK(++files[source.folder] <= 40);
        CHECK((!source.words.contains("findchild") && !source.words.contains("findchildren")));
    });
}

TEST_CASE("gamecore has no Qt, I/O, clock, threads, foreign randomness or floating point")
{
    const Folders banned{"chrono", "ctime",  "cstdio", "iostream", "fstream",       "filesystem",   "thread",
                         "mutex",  "future", "random", "cmath",    "unordered_map", "unordered_set"};
    forEverySource({"gamecore"}, [&](const Source& source) {
        for (const std::string& include : source.includes) {
            INFO(include);
            const bool isStandard = include.find_first_of("Q./") == std::string::npos;
            CHECK((include.starts_with('"') || (isStandard && !banned.contains(include.substr(1)))));
        }
        CHECK(!source.words.contains("float"));
        CHECK(!source.words.contains("double"));
    });
}

TEST_CASE("no code in app or editor names a game")
{
    forEverySource({"app", "editor"}, [](const Source& source) {
        for (const GameDefinition* game : catalog())
            CHECK((!source.words.contains(game->id) && !source.quoted.contains(game->id)));
    });
}

} // namespace quarters::test
