#include "app/features/campaign/PackInstaller.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/work/WorkPool.h"

namespace quarters {

PackInstaller::PackInstaller(Shell& shell, Pack pack, QObject* parent)
    : QObject(parent)
    , m_shell(shell)
    , m_pack(std::move(pack))
{
    whenDone(QtConcurrent::run(workPool(), &PackStore::changeBy, m_packs.packStore(), m_pack), this,
             std::bind_front(&PackInstaller::decide, this), std::bind_front(&PackInstaller::fail, this));
}

void PackInstaller::decide(const std::optional<EditionChange>& change)
{
    if (change && change->isSame)
        finish(tr("You already have the pack \"%1\".").arg(m_title), change->installed);
    else if (change && change->needsConsent())
        ask(*change);
    else
        write(change ? change->installed : nullptr);
}

void PackInstaller::ask(const EditionChange& change)
{
    QStringList paragraphs{
        (change.isOlder ? tr("This is an older edition of the pack \"%1\" than the one that you have.")
                        : tr("This is another edition of the pack \"%1\", which you have."))
            .arg(m_title)};
    if (change.levelsLost > 0)
        paragraphs << tr("Levels of yours that it lacks or has changed: %L1 of %L2.")
                          .arg(change.levelsLost)
                          .arg(change.installed->pack.levels.size());
    paragraphs << tr("If you replace yours, the Game menu can restore it.");

    auto* box = new PlainMessageBox(&m_shell, paragraphs.join(u"\n\n"), QMessageBox::NoButton);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* replace
        = withName("replacePack", box->addButton(tr("Replace"), QMessageBox::DestructiveRole));
    QPushButton* keepBoth = withName("keepBoth", box->addButton(tr("Keep both"), QMessageBox::AcceptRole));
    QPushButton* decline = withName("decline", box->addButton(tr("Do not install"), QMessageBox::RejectRole));
    box->setDefaultButton(change.isOlder ? decline : keepBoth);
    connect(box, &QDialog::finished, this, [=, this, installed = change.installed] {
        if (box->clickedButton() == replace)
            write(installed);
        else if (box->clickedButton() == keepBoth)
            write(nullptr);
        else
            finish(tr("The pack \"%1\" stays as it was.").arg(installed->title()), nullptr);
    });
    box->open();
}

void PackInstaller::write(const SharedPack& replaced)
{
    const auto job = [store = m_packs.packStore(), pack = m_pack, replaced] {
        return replaced ? store.replace(*replaced, pack) : store.install(pack);
    };
    const QString news = replaced
        ? tr("Updated the pack \"%1\". Levels that did not change keep their medals.")
        : tr("Installed the pack \"%1\". It is under Packs in the lobby.");
    whenDone(QtConcurrent::run(workPool(), job), this,
             std::bind_front(&PackInstaller::finish, this, news.arg(m_title)),
             std::bind_front(&PackInstaller::fail, this));
}

void PackInstaller::fail(const Problems& problems)
{
    finish(tr("The pack \"%1\" is not installed.").arg(m_title) + u'\n' + messagesOf(problems), nullptr);
}

void PackInstaller::finish(const QString& news, const SharedPack& pack)
{
    if (pack)
        m_packs.add(pack);
    m_shell.notify(news);
    deleteLater();
    emit finished(pack);
}

} // namespace quarters
