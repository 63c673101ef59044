// The header of an inputs file, which may put the columns in any order and add others.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

/// The separator that Excel's line `sep=,` declares. Any other line gives nothing.
std::optional<char> declaredSeparator(std::string_view line);

class InputsHeader {
public:
    /// A line is a header only if it names the tick, the seat and the button.
    static std::optional<InputsHeader> in(std::string_view line, std::optional<char> separator);

    /// The row as TICK,SEAT,BUTTON,ACTION. Throws a Refusal if that would drop a press or a release.
    std::string inPlainOrder(std::string_view row) const;

private:
    char m_separator = ' ';
    std::size_t m_width = 0;
    std::vector<std::size_t> m_columns; ///< Where the tick, seat, button and any action stand.
};

} // namespace quarters
