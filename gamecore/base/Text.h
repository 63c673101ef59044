// Words for people, kept untranslated until they are shown, so that Qt-free code can speak any
// language. lupdate collects the calls to phrase() and plural().
#pragma once

#include "gamecore/base/Ticks.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

/// Turns phrases and numbers into one language. This base class speaks English.
class Language {
public:
    virtual ~Language() = default;

    /// With a count, the result is in the right plural form and has its %n filled in.
    virtual std::string translate(std::string_view context, std::string_view source,
                                  std::optional<int> count) const;
    virtual std::string number(std::int64_t scaled, int decimals) const;
};

class Text {
public:
    Text() = default;

    /// Shown as it is, such as a name that somebody typed.
    static Text literal(std::string_view words);
    /// Shown with exactly that many decimals, in the local style.
    static Text number(std::int64_t scaled, int decimals = 0);
    /// "3:07", or "3:07.25" with two decimals.
    static Text duration(Ticks ticks, int decimals = 0);

    /// Fills the next of %1 to %9. A "%1" inside an argument stays as it is.
    [[nodiscard]] Text arg(Text argument) const;
    [[nodiscard]] Text arg(std::string_view words) const { return arg(literal(words)); }
    [[nodiscard]] Text arg(std::int64_t value) const { return arg(number(value)); }
    /// Chooses the form of a plural(), and fills its %n. Any other text stays as it is.
    [[nodiscard]] Text count(int amount) const;

    bool isEmpty() const { return m_kind == Kind::Literal && m_words.empty(); }
    std::string in(const Language& language) const;
    std::string english() const { return in(Language()); }

    bool operator==(const Text& other) const;

private:
    enum class Kind : std::uint8_t { Literal, Phrase, Plural, Number };

    friend Text phrase(const char* context, const char* source);
    friend Text plural(const char* context, const char* source);

    Kind m_kind = Kind::Literal;
    int m_decimals = 0;
    std::int64_t m_number = 0;
    std::string_view m_context;
    std::string_view m_source;
    std::string m_words;
    std::vector<Text> m_arguments;
};

/// A translatable text. Both arguments are string literals; the context groups it for translators.
Text phrase(const char* context, const char* source);

/// A phrase with plural forms: plural("Snake", "%n cell(s)").count(3). With no count it speaks of several.
Text plural(const char* context, const char* source);

} // namespace quarters
