// Small helpers for the words that people type: keys, choices and names of games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

std::string_view trimmed(std::string_view text);

/// Trimmed and with ASCII letters in lower case: the form in which typed words are compared.
std::string folded(std::string_view word);

bool sameWord(std::string_view a, std::string_view b);

/// The candidate of which `word` is most likely a misspelling, if any is close.
std::optional<std::string> nearestWord(std::string_view word, const std::vector<std::string>& candidates);

std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");

/// The lines of a text, whether they end in LF, CRLF or CR.
std::vector<std::string_view> splitLines(std::string_view text);

/// The bytes of each character of a UTF-8 text.
std::vector<std::string_view> charactersOf(std::string_view text);

/// Reads a text that holds only digits.
std::optional<std::uint64_t> parseWholeNumber(std::string_view digits, int base = 10);

/// The start of a text, short enough to quote in a message. It is cut between UTF-8 characters and has no
/// control codes.
std::string excerpt(std::string_view text);

} // namespace quarters
