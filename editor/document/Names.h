// The names of a level's kinds, layers and counters: listing, adding, renaming and deleting them. The
// declarations say which fields hold names, so a new word of the language needs no change here.
#pragma once

#include "gamecore/rules/Schema.h"

#include <array>
#include <optional>

namespace quarters {

inline constexpr std::array allSortsOfName{NameOf::Kind, NameOf::Layer, NameOf::Counter};

/// The rule that lists the kinds, the layers or the counters. Null in a game without logic, for which all
/// the lists below are empty.
const Rule* listOf(const Schema& schema, NameOf what);
/// The name of one record of such a list.
const std::string& nameIn(const Rule& list, const Record& record);

/// The game's own names, such as "wall" or "score".
std::vector<std::string> builtInNames(const Schema& schema, NameOf what);
/// The designer's names, in the order of their list. A counter needs no record, so those that only sentences
/// name come last.
std::vector<std::string> ownNames(const Schema& schema, const RuleValues& values, NameOf what);
/// Null if no record has that name.
const Record* findNamed(const Schema& schema, const RuleValues& values, NameOf what, const std::string& name);
Record* findNamed(const Schema& schema, RuleValues& values, NameOf what, const std::string& name);

/// Says why nothing new can have that name. It is empty if the name is free.
Text whyNotFree(const Schema& schema, const RuleValues& values, NameOf what, const std::string& name);
/// The wanted name if it is free, or else one like it: "key 2", and after that "key 3".
std::string freeName(const Schema& schema, const RuleValues& values, NameOf what, const std::string& wanted);

/// Appends the record under a free name like the wanted one, and gives that name. A kind also gets a free
/// symbol. If the list is full, nothing changes and there is no name.
std::optional<std::string> addNamed(const Schema& schema, RuleValues& values, NameOf what,
                                    const std::string& wanted, Record record = {});
/// The symbol of one of the designer's kinds. A kind that has none yet gets a free one.
char ensureSymbol(const Schema& schema, RuleValues& values, const std::string& kind);

/// One item of a list or one row of a table that would change if a name were deleted.
struct NameUse {
    const Rule* rule = nullptr; ///< The list or the table.
    int index = 0;
    int cells = 0;        ///< In a layer: how many things of that kind it holds.
    bool goesToo = false; ///< The item makes no sense without the name, and would be deleted with it.

    friend bool operator==(const NameUse&, const NameUse&) = default;
};

/// In the order of the rules and their items. The name's own record is not among them.
std::vector<NameUse> usesOf(const Schema& schema, const RuleValues& values, NameOf what,
                            const std::string& name);

/// Changes the name wherever it stands. The caller sees to it that the new one is free.
void renameEverywhere(const Schema& schema, RuleValues& values, NameOf what, const std::string& name,
                      const std::string& newName);
/// The same for several names at once, so that one may become what another was.
using Renaming = std::map<std::pair<NameOf, std::string>, std::string>;
void renameEverywhere(const Schema& schema, RuleValues& values, const Renaming& newNames);

/// Deletes the name's record and a kind's cells, and takes the name out of whatever uses it. A sentence goes
/// too if it could never fire again, or would have nothing left to do.
void deleteEverywhere(const Schema& schema, RuleValues& values, NameOf what, const std::string& name);

} // namespace quarters
