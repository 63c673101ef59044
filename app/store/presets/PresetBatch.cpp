#include "app/store/presets/PresetBatch.h"

#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "gamecore/rules/Fingerprint.h"

namespace quarters {

PresetBatch::PresetBatch(const PresetReader& reader, const GameDefinition& game)
    : m_reader(reader)
    , m_game(game)
{
    for (const PresetEntry& entry : reader.list(game)) {
        for (const QString& name : {QString::fromStdString(entry.preset.name), entry.title()})
            m_byName.insert(comparableName(name), entry);
    }
}

PresetBatch::Stored PresetBatch::add(Preset preset, const QString& fileStem)
{
    const QString wanted = QString::fromStdString(onOneLine(preset.name));
    int& number = m_lastNumbers[comparableName(wanted)];
    while (true) {
        const QString name = ++number == 1 ? wanted : wanted + u' ' + QString::number(number);
        const auto namesake = m_byName.constFind(comparableName(name));
        if (namesake == m_byName.constEnd()) {
            preset.name = name.toStdString();
            const QString path
                = unusedPath(m_reader.folderOf(m_game) + u'/' + fileStem, QStringLiteral(".json"));
            const PresetEntry entry
                = PresetWriter(m_reader).save(m_game, {.preset = std::move(preset), .path = path});
            m_byName.insert(comparableName(name), entry);
            return {entry};
        }
        if (namesake->problems.empty()
            && fingerprint(m_game.rules, namesake->preset.rules) == fingerprint(m_game.rules, preset.rules))
            return {*namesake, false};
    }
}

} // namespace quarters
