#include "app/store/presets/PresetEntry.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Hash.h"

namespace quarters {

namespace {

QString inUsersLanguage(const std::string& words, bool builtIn)
{
    return builtIn ? translatedPresetWords(words) : QString::fromStdString(words);
}

} // namespace

QString PresetEntry::name() const
{
    return isFolder ? translated(phrase("Files", "Your presets")) : inUsersLanguage(preset.name, builtIn);
}

QString PresetEntry::title() const
{
    return builtIn || isFolder ? name() : shownPresetName(preset.name);
}

QString PresetEntry::markedTitle() const
{
    if (problems.empty())
        return title();
    return translated((isUnfinished ? phrase("Files", "%1 (unfinished)") : phrase("Files", "%1 (broken)"))
                          .arg(literal(title())));
}

QString PresetEntry::description() const
{
    return inUsersLanguage(preset.description, builtIn);
}

QString PresetEntry::hint() const
{
    return inUsersLanguage(preset.briefing.hint, builtIn);
}

QString PresetEntry::goal() const
{
    return inUsersLanguage(preset.briefing.goal, builtIn);
}

bool PresetEntry::isCalled(const QString& wanted) const
{
    const QString plain = comparableName(wanted);
    return !isFolder
        && (plain == comparableName(QString::fromStdString(preset.name)) || plain == comparableName(title()));
}

bool PresetEntry::isSameAs(const PresetEntry& other) const
{
    return path == other.path && digest == other.digest && problems == other.problems;
}

QString shownPresetName(const std::string& name)
{
    return tidyName(QString::fromStdString(name));
}

QString shownHint(const std::string& hint)
{
    return QString::fromStdU32String(QString::fromStdString(hint).toStdU32String().substr(0, maxHintLength));
}

Briefing shownBriefing(const Preset& preset)
{
    Briefing briefing = preset.briefing;
    for (const auto& [key, text] : briefingFields)
        briefing.*text = shownHint(briefing.*text).toStdString();
    return briefing;
}

QString comparableName(const QString& name)
{
    return name.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

std::string digestOf(std::string_view text)
{
    return toHex(Hash().add(text).value());
}

} // namespace quarters
