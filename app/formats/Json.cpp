#include "app/formats/Json.h"

#include "gamecore/base/Decimal.h"
#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

namespace {

/// Where the string or comment that starts at `at` ends; `at` itself if none starts there.
std::size_t endOfStringOrComment(std::string_view text, std::size_t at)
{
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//"))
        return std::min(text.find('\n', at), text.size());
    if (rest.starts_with("/*"))
        return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
    if (!rest.starts_with('"'))
        return at;
    std::size_t end = at + 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

/// Blanks trailing commas, and the no-break spaces and Markdown fences that come with text copied from a web
/// page or a chat. Everything keeps its place, so errors still name the right line.
std::string withoutSlips(std::string_view original)
{
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    std::string text(original);
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size();) {
        if (original.substr(at).starts_with(noBreakSpace))
            text.replace(at, noBreakSpace.size(), "  ");
        if (original.substr(at).starts_with("```")) {
            constexpr auto fenceAndLanguage = "`5abcdefghijklmnopqrstuvwxyzJSON";
            const std::size_t end = std::min(text.find_first_not_of(fenceAndLanguage, at), text.size());
            text.replace(at, end - at, end - at, ' ');
        }
        const char letter = text[at];
        if ((letter == '}' || letter == ']') && comma != std::string::npos)
            text[comma] = ' ';
        if (std::string_view(" \t\r\n/").find(letter) == std::string_view::npos)
            comma = letter == ',' ? at : std::string::npos;
        at = std::max(at + 1, endOfStringOrComment(text, at));
    }
    return text;
}

/// Builds the document, and refuses what the library's own builder would accept or explain badly.
class StrictReader final : public Json::json_sax_t {
public:
    explicit StrictReader(std::string_view text) : m_text(text) {}

    Json takeDocument() { return std::move(m_open.front().values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_array() override { return add(leave().values); }

    bool end_object() override
    {
        // An object copies all its members whenever it grows, so it is made only once their number is known.
        Members members = leave();
        Json::object_t object;
        object.reserve(members.keys.size());
        for (std::size_t index = 0; index < members.keys.size(); ++index)
            object.emplace_back(std::move(members.keys[index]), std::move(members.values[index]));
        return add(std::move(object));
    }

    bool key(string_t& name) override
    {
        // An ordered object looks its keys up one by one, so a huge one would take minutes.
        constexpr int maxKeys = 200;
        Members& members = m_open.back();
        std::string plain = folded(name);
        if (std::ranges::count(members.foldedKeys, plain) > 0)
            throw Refusal({{excerpt(name), phrase("Files", "This key is repeated. Keep only one.")}});
        if (std::ssize(members.keys) == maxKeys)
            throw Refusal(phrase("Files", "An object has more than %1 keys.").arg(maxKeys));
        members.keys.push_back(name);
        members.foldedKeys.push_back(std::move(plain));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& /*error*/) override
    {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const auto line
            = std::ranges::count(before.substr(0, before.find_last_not_of(" \t\n") + 1), '\n') + 1;
        if (position > m_text.size())
            throw Refusal(
                phrase("Files",
                       "Broken syntax in line %1: the text ends too early. Is a bracket or a quote missing?")
                    .arg(line));
        const std::size_t lineStart = before.rfind('\n') + 1;
        const std::string_view wholeLine = m_text.substr(lineStart, m_text.find('\n', lineStart) - lineStart);
        constexpr std::size_t shortLine = 40;
        throw Refusal(phrase("Files", "Broken syntax in line %1, at or just before: %2")
                          .arg(std::ranges::count(before, '\n') + 1)
                          .arg(excerpt(trimmed(wholeLine.size() <= shortLine ? wholeLine : token))));
    }

private:
    /// Of an object or an array that has not ended yet. An array has no keys.
    struct Members {
        std::vector<std::string> keys;
        std::vector<std::string> foldedKeys;
        Json::array_t values;
    };

    bool add(Json value)
    {
        m_open.back().values.push_back(std::move(value));
        return true;
    }

    bool enter()
    {
        if (std::ssize(m_open) > maxJsonDepth)
            throw Refusal(phrase("Files", "The file is nested more than %1 levels deep.").arg(maxJsonDepth));
        m_open.emplace_back();
        return true;
    }

    Members leave()
    {
        Members members = std::move(m_open.back());
        m_open.pop_back();
        return members;
    }

    std::string_view m_text;
    std::vector<Members> m_open = std::vector<Members>(1); ///< The first receives the whole document.
};

std::string layOutJson(const Json& value, const std::string& indent, bool onOneLine)
{
    if (!value.is_structured() || value.empty())
        return compactJson(value);
    const std::string inner = indent + "  ";
    std::vector<std::string> items;
    for (const auto& item : value.items()) {
        const std::string name = value.is_object() ? compactJson(item.key()) + ": " : "";
        items.push_back(name + layOutJson(item.value(), inner, onOneLine || value.is_array()));
    }
    const std::string body
        = onOneLine ? joined(items) : '\n' + inner + joined(items, ",\n" + inner) + '\n' + indent;
    return value.is_object() ? '{' + body + '}' : '[' + body + ']';
}

} // namespace

Json parseJson(std::string_view text)
{
    if (trimmed(text).empty())
        throw Refusal(phrase("Files", "The file is empty."));
    constexpr bool ignoreComments = true;
    const std::string tidy = withoutSlips(text);
    StrictReader reader(tidy);
    Json::sax_parse(tidy, &reader, Json::input_format_t::json, true, ignoreComments);
    return reader.takeDocument();
}

std::string compactJson(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string prettyJson(const Json& value)
{
    return layOutJson(value, "", false) + '\n';
}

const Json* findMember(const Json& object, std::string_view key)
{
    for (const auto& item : object.items()) {
        if (object.is_object() && sameWord(item.key(), key))
            return &item.value();
    }
    return nullptr;
}

std::string bareText(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : compactJson(value);
}

std::string optionalText(const Json& object, const std::string& key, Problems& problems)
{
    const Json* value = findMember(object, key);
    if (value == nullptr || value->is_null())
        return {};
    if (value->is_structured())
        problems.push_back({key, phrase("Files", "Expected a text in quotes.")});
    return bareText(*value);
}

void reportUnknownKeys(const Json& object, const std::vector<std::string>& known, Problems& problems)
{
    for (const auto& item : object.items()) {
        if (std::ranges::none_of(known, [&](const std::string& key) { return sameWord(key, item.key()); }))
            problems.push_back({excerpt(item.key()),
                                phrase("Files", "Unknown key. %1").arg(suggestionFor(item.key(), known))});
    }
}

void checkFormatVersion(const Json& document, int newest)
{
    const Json* format = findMember(document, "format");
    if (format == nullptr)
        return;
    const ParsedDecimal version = parseDecimal(bareText(*format), 0);
    if (version.result != ParsedDecimal::Result::Ok || version.scaled < 1)
        throw Refusal(
            {{"format", phrase("Files", "\"%1\" is not a version number.").arg(excerpt(bareText(*format)))}});
    if (version.scaled > newest) {
        throw Refusal(
            {{"format",
              phrase("Files",
                     "The file has the newer format %1, and this version of Quarters reads up to format %2.")
                  .arg(version.scaled)
                  .arg(newest)}});
    }
}

} // namespace quarters
