// A game's best computer player, speaking the line-based protocol of a programming contest.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace quarters {

class ContestBot {
public:
    virtual ~ContestBot() = default;

    /// Takes one line of input, without its line ending. If that completes a question, it thinks
    /// until timeIsUp(), or less, and gives the answer. Throws a Refusal if the line is malformed.
    virtual std::optional<std::string> hear(std::string_view line, const std::function<bool()>& timeIsUp) = 0;

    /// The input has ended. Throws a Refusal if that was in the middle of a question.
    virtual void finish() const = 0;
};

} // namespace quarters
