#include "app/store/presets/BuiltInParts.h"

#include "app/formats/PartFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"

#include <QDir>

namespace quarters {

namespace {

std::vector<std::string> textsOfFilesIn(const QString& folder)
{
    std::vector<std::string> texts;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        texts.push_back(readFile(file.filePath(), maxPresetBytes));
    return texts;
}

} // namespace

ReadyParts partsFor(const GameDefinition& game)
{
    ReadyParts parts;
    for (const std::string& text : textsOfFilesIn(QStringLiteral(":/parts"))) {
        if (std::optional<ReadyPart> part = readPart(text, game))
            parts.push_back(std::move(*part));
    }
    return parts;
}

std::vector<Preset> templatesFor(const GameDefinition& game)
{
    std::vector<Preset> templates;
    for (const std::string& text :
         textsOfFilesIn(QStringLiteral(":/templates/") + QString::fromStdString(game.id)))
        templates.push_back(readPreset(text, {&game}));
    if (templates.empty())
        templates.push_back({.game = game.id, .name = game.title.english(), .rules = game.rules.defaults()});
    return templates;
}

} // namespace quarters
