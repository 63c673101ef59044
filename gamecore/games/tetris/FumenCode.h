// The characters of a fumen code: where it lies in a link, and its numbers and comments.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace quarters::tetris::fumen {

/// What follows a mark such as "v115@". Mail breaks a code into lines and people write on after it, so only
/// reading its pages can tell at which word it ends.
struct Candidate {
    std::string version;
    bool standsAlone = true;           ///< False if the mark ends a word, as it can in a mail address.
    std::string digits;                ///< Up to the first character that no code can have.
    std::vector<std::size_t> wordEnds; ///< Places in the digits, in ascending order. The last is their end.
    std::string following;             ///< The start of what comes after them.

    static std::vector<Candidate> allIn(std::string_view text);
};

/// Reads a candidate's digits in order, and is cheap to copy. Each function throws a Refusal if the code is
/// damaged.
class Reader {
public:
    explicit Reader(std::shared_ptr<const Candidate> code);

    /// Of the field, counting the garbage row under the floor.
    int rows() const;
    std::size_t digitsRead() const { return m_at; }
    bool isInFirstWord() const { return m_at <= m_code->wordEnds.front(); }
    int number(int digits);
    /// With each character beyond ASCII as a '?'.
    std::string comment();

private:
    std::shared_ptr<const Candidate> m_code;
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
