// Installs one pack that has been proved. It asks before a level would go, or an older edition would replace
// a newer one.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

class PackInstaller : public QObject {
    Q_OBJECT

public:
    /// Starts at once, tells the user what came of it, and then deletes itself.
    PackInstaller(Shell& shell, Pack pack, QObject* parent);

signals:
    /// The pack is null if it was not installed.
    void finished(const quarters::SharedPack& pack);

private:
    void decide(const std::optional<EditionChange>& change);
    void ask(const EditionChange& change);
    /// Writes it beside the other packs if there is none to replace.
    void write(const SharedPack& replaced);
    void fail(const Problems& problems);
    void finish(const QString& news, const SharedPack& pack);

    Shell& m_shell;
    PackCache& m_packs = m_shell.services().packs;
    Pack m_pack;
    QString m_title = shownPresetName(m_pack.name);
};

} // namespace quarters
