// How bad input is reported: every cause, in plain words, with the place where it lies.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/base/Text.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace quarters {

struct Problem {
    std::string key; ///< The rule at fault; empty if the problem is with the input as a whole.
    Text message;
    std::optional<Cell> cell; ///< The cell of a grid, or the column (x) and row (y) of a table.
    /// For a problem in a list of records: the message without the record and the keys that lead it.
    Text cause;

    /// "key: message".
    Text withKey() const;
    /// What to show right beside the thing at fault.
    const Text& plainMessage() const { return cause.isEmpty() ? message : cause; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

/// Thrown by whatever reads or stores something and cannot. what() has one English line a problem.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Problems problems);
    explicit Refusal(Text cause);

    const Problems& problems() const { return m_problems; }

private:
    Problems m_problems;
};

void refuseIfAny(Problems problems);

/// "Did you mean …?" if one of the known words is close, and otherwise the list of them.
Text suggestionFor(std::string_view word, const std::vector<std::string>& known);

} // namespace quarters
