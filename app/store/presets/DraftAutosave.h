// Keeps a copy of unsaved edits on disk, so that a crash loses none. Each running program locks
// its own draft: one without a living owner was left behind.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/rules/Preset.h"

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace quarters {

struct Draft {
    Preset preset;      ///< Its rules may have problems.
    QString sourcePath; ///< The preset that was being edited; empty for a new one.
    std::string
        sourceDigest; ///< Of that file when the edits began; empty if it cannot change, or is not known.

    friend bool operator==(const Draft&, const Draft&) = default;
};

class DraftAutosave {
public:
    DraftAutosave(GameList games, QString folder);

    /// Replaces this program's draft. Throws a Refusal if it cannot be written.
    void keep(const Draft& draft);
    void discard();
    /// Leaves the draft on disk, to be found next time.
    void leaveBehind() { m_lock.reset(); }

    /// The newest draft that was left behind, which becomes this program's. Call it while the program
    /// has none. A draft that cannot be read is set aside as *.broken, and a Refusal is thrown.
    std::optional<Draft> adoptLeftover();

private:
    bool lock(const QString& path);

    GameList m_games;
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace quarters
