#include "editor/parts/PartWords.h"

#include "editor/document/Names.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

std::string translatedName(const std::string& english)
{
    return translatedPresetWords(english).toStdString();
}

void translateSayings(Records& sentences)
{
    for (Record& sentence : sentences) {
        for (Record& action : std::get<Records>(sentence.fields.at("do"))) {
            if (const auto* words = action.find<std::string>("say"))
                action.fields["say"] = translatedName(*words);
        }
    }
}

RuleValues translatedLevel(const Schema& schema, RuleValues values)
{
    if (listOf(schema, NameOf::Kind) == nullptr)
        return values;
    Renaming names;
    for (const NameOf what : allSortsOfName) {
        for (const std::string& name : ownNames(schema, values, what))
            names[{what, name}] = translatedName(name);
    }
    renameEverywhere(schema, values, names);
    translateSayings(std::get<Records>(values.at("logic")));
    return values;
}

} // namespace quarters
