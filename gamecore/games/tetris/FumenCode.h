// The characters of a fumen code: where it lies in a link, and its numbers and comments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quarters::tetris::fumen {

/// Each function throws a Refusal if the code is damaged.
class Reader {
public:
    /// Nothing if the text holds no code.
    static std::optional<Reader> find(std::string_view text);

    /// Of the field, counting the garbage row under the floor.
    int rows() const { return m_rows; }
    bool isAtEnd() const { return m_at == m_digits.size(); }
    int number(int digits);
    /// With each character beyond ASCII as a '?'.
    std::string comment();

private:
    int m_rows = 0;
    std::string m_digits;
    std::size_t m_at = 0;
};

class Writer {
public:
    static constexpr int rows = 24;

    void number(int value, int digits);
    /// Of ASCII characters.
    void comment(std::string_view text);
    std::string code() const { return "v115@" + m_digits; }

private:
    std::string m_digits;
};

} // namespace quarters::tetris::fumen
