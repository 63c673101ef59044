#include "app/store/presets/DraftAutosave.h"

#include "app/formats/PresetFormat.h"
#include "app/formats/RulesJson.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/rules/Validation.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace quarters {

namespace {

constexpr int draftFormatVersion = 1;
/// A level can be painted larger than a preset may be, and must then still come back to be mended.
constexpr std::size_t maxDraftBytes = 16 * maxPresetBytes;

bool isFromNewerVersion(const Json& document)
{
    const Json* format = document.is_object() ? findMember(document, "format") : nullptr;
    return format != nullptr && format->is_number() && *format > draftFormatVersion;
}

Draft readDraft(const Json& document, const GameList& games)
{
    const Json* rules = document.is_object() ? findMember(document, "rules") : nullptr;
    if (rules == nullptr)
        throw Refusal(phrase("Files", "The draft holds no rules."));
    checkFormatVersion(document, draftFormatVersion);
    Problems problems;
    const auto text = [&](const std::string& key) { return optionalText(document, key, problems); };

    const GameDefinition& game = findGame(games, text("game"));
    Draft draft{{game.id, text("name"), text("description"), game.rules.defaults(), text("author")},
                QString::fromStdString(text("source")),
                text("sourceDigest")};
    draft.preset.opponents = opponentsOf(document, game, problems);
    for (const auto& [key, field] : briefingFields)
        draft.preset.briefing.*field = text(key);
    readRulesInto(draft.preset.rules, game.rules, *rules, problems);
    // The editor shows most problems, but cannot hold a number, a choice or a record that is out of range.
    for (Problem& problem : validate({.rules = game.rules.rules}, draft.preset.rules)) {
        if (const RuleKind kind = game.rules.find(problem.key)->kind;
            kind == RuleKind::Number || kind == RuleKind::Choice || kind == RuleKind::Records)
            problems.push_back(std::move(problem));
    }
    refuseIfAny(std::move(problems));
    return draft;
}

/// A draft may lack the digest of its source. If the source is newer than such a draft, the draft gets a
/// digest that matches no file, so that saving it asks first.
Draft withSourceChecked(Draft draft, const QFileInfo& file)
{
    const QFileInfo source(draft.sourcePath);
    if (draft.sourceDigest.empty() && source.isNativePath() && source.lastModified() > file.lastModified())
        draft.sourceDigest = "outdated";
    return draft;
}

} // namespace

DraftAutosave::DraftAutosave(GameList games, QString folder)
    : m_games(std::move(games))
    , m_folder(std::move(folder))
{
}

void DraftAutosave::keep(const Draft& draft)
{
    ensureFolder(m_folder);
    if (!m_lock) {
        const QString path
            = m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json");
        if (!lock(path))
            throw Refusal(phrase("Files", "Cannot keep a draft in %1.")
                              .arg(literal(QDir::toNativeSeparators(m_folder))));
    }
    Json document = presetToJson(draft.preset, findGame(m_games, draft.preset.game), RulesWritten::All);
    document["format"] = draftFormatVersion;
    document["source"] = draft.sourcePath.toStdString();
    if (!draft.sourceDigest.empty())
        document["sourceDigest"] = draft.sourceDigest;
    writeFileAtomically(m_path, prettyJson(document));
}

void DraftAutosave::discard()
{
    if (m_lock)
        QFile::remove(m_path);
    m_lock.reset();
}

std::optional<Draft> DraftAutosave::adoptLeftover()
{
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        if (!lock(file.filePath()))
            continue;
        try {
            const Json document = parseJson(readFile(m_path, maxDraftBytes));
            if (!isFromNewerVersion(document))
                return withSourceChecked(readDraft(document, m_games), file);
            m_lock.reset(); // It waits for the version that wrote it.
        } catch (const Refusal&) {
            QFile::rename(m_path, m_path + QStringLiteral(".broken"));
            m_lock.reset();
            throw;
        }
    }
    return std::nullopt;
}

bool DraftAutosave::lock(const QString& path)
{
    auto file = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    file->setStaleLockTime(0); // Only the end of its owner frees a draft, never its age.
    if (!file->tryLock())
        return false;
    m_lock = std::move(file);
    m_path = path;
    return true;
}

} // namespace quarters
