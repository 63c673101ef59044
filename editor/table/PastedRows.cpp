#include "editor/table/PastedRows.h"

#include "gamecore/base/Words.h"

namespace quarters {

namespace {

PastedRow takeRow(std::string_view& text, char separator)
{
    Fields fields(1);
    std::size_t length = 0;
    for (bool isQuoted = false; length < text.size(); ++length) {
        const char letter = text[length];
        if (letter == '"')
            isQuoted = !isQuoted;
        else if (isQuoted || (letter != separator && letter != '\n' && letter != '\r'))
            fields.back() += letter;
        else if (letter != separator)
            break;
        else if (separator != ' ' || !fields.back().empty()) // Several spaces line the columns up.
            fields.emplace_back();
    }
    for (std::string& field : fields)
        field = std::string(trimmed(field));
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();

    PastedRow row{std::string(text.substr(0, length)), std::move(fields)};
    text.remove_prefix(std::min(text.size(), length + 1));
    return row;
}

} // namespace

std::string withoutInvisibles(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xE2\x80\xAF")) {
            text.remove_prefix(3);
        } else if (text.starts_with("\xC2\xA0")) {
            text.remove_prefix(2);
        } else if (text.starts_with("’")) {
            plain += '\'';
            text.remove_prefix(std::string_view("’").size());
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

std::string possibleSeparators(std::string_view text)
{
    std::string separators;
    for (const char candidate : std::string_view("\t;|, ")) {
        if (text.find(candidate) != std::string_view::npos)
            separators += candidate;
    }
    return separators.starts_with('\t') ? "\t" : separators + '\t';
}

std::vector<PastedRow> pastedRows(std::string_view text, char separator)
{
    std::vector<PastedRow> rows;
    while (!text.empty()) {
        if (PastedRow row = takeRow(text, separator); !row.fields.empty() && !row.line.starts_with("```"))
            rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace quarters
