#include "app/store/packs/PackDrafts.h"

#include "app/store/files/Files.h"

#include <QFileInfo>
#include <QUuid>

namespace quarters {

namespace {

/// Makes the folder, and gives a path in it that nothing has yet, with that file's name if it can.
QString unusedPathLike(const QString& path, const QString& folder)
{
    ensureFolder(folder);
    return unusedPath(folder + u'/' + QFileInfo(path).completeBaseName(), QString::fromUtf8(packExtension));
}

} // namespace

PackDraft PackDrafts::blank(const QString& author) const
{
    const QString id = QUuid::createUuid().toString(QUuid::Id128);
    return {{.author = author.toStdString(), .id = id.toStdString()},
            m_folder + u'/' + id + QString::fromUtf8(packExtension)};
}

PackDraft PackDrafts::read(const QString& path) const
{
    const std::string text = readFile(path, maxPackBytes);
    PackDraft draft{readPack(text, m_games), path, digestOf(text)};
    // Format 1 has no id. The file's name is random, and gives every window the same one.
    if (draft.pack.id.empty())
        draft.pack.id = QFileInfo(path).completeBaseName().toStdString();
    return draft;
}

bool PackDrafts::hasChangedElsewhere(const PackDraft& draft)
try {
    return QFileInfo::exists(draft.path) && digestOf(readFile(draft.path, maxPackBytes)) != draft.digest;
} catch (const Refusal&) {
    return true;
}

void PackDrafts::save(PackDraft& draft) const
{
    const std::string text = writePack(draft.pack);
    const std::string digest = digestOf(text);
    // Two windows that follow the same presets and wins make the same change, which is no conflict.
    const bool isConflict
        = hasChangedElsewhere(draft) && hasChangedElsewhere({.path = draft.path, .digest = digest});
    const QString path = isConflict ? unusedPathLike(draft.path, m_folder) : draft.path;
    ensureFolder(m_folder);
    writeFileAtomically(path, text);
    draft.path = path;
    draft.digest = digest;
}

void PackDrafts::remove(const QString& path) const
{
    if (QFileInfo::exists(path))
        moveFile(path, unusedPathLike(path, deletedFolder()));
}

QString PackDrafts::restore(const QString& path) const
{
    QString restored = unusedPathLike(path, m_folder);
    moveFile(path, restored);
    return restored;
}

} // namespace quarters
