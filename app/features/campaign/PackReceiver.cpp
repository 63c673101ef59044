#include "app/features/campaign/PackReceiver.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/PackInstaller.h"
#include "app/formats/FileKind.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

PackReceiver::PackReceiver(Shell& shell) : m_shell(shell)
{
    shell.addOpener([this](const Opened& opened) { return open(opened); });
}

bool PackReceiver::open(const Opened& opened)
{
    if (const FileKind kind = kindOfFile(opened.text); kind != FileKind::Pack && kind != FileKind::Results)
        return false;
    m_waiting.push_back({opened.path, opened.text});
    if (!std::exchange(m_isBusy, true)) // The other codes of the same message arrive before this timer fires.
        QTimer::singleShot(0, this, &PackReceiver::goOn);
    return true;
}

void PackReceiver::goOn()
{
    if (!m_proved.empty()) {
        connect(new PackInstaller(m_shell, std::move(m_proved.front()), this), &PackInstaller::finished, this,
                [this](const SharedPack& pack) {
                    if (pack)
                        emit packArrived(pack);
                    goOn();
                });
        m_proved.pop_front();
    } else if (!m_waiting.empty()) {
        checkWaiting();
    } else {
        m_isBusy = false;
        report(std::exchange(m_remarks, {}));
    }
}

void PackReceiver::checkWaiting()
{
    const auto take = [this](const Delivery& delivery) {
        m_proved.assign(delivery.packs.begin(), delivery.packs.end());
        m_remarks.insert(m_remarks.end(), delivery.remarks.begin(), delivery.remarks.end());
        if (delivery.standings) {
            emit resultsArrived(delivery.standings);
            m_shell.notify(
                delivery.players.size() == 1
                    ? tr("The results of %1 are in the standings.").arg(delivery.players.front())
                    : tr("%L1 sets of results are in the standings.").arg(delivery.players.size()));
        }
        goOn();
    };
    const QProgressDialog* dialog = checkWithProgress(
        m_shell, tr("Checking the runs…"),
        [files = std::make_shared<const std::vector<ArrivedFile>>(std::exchange(m_waiting, {})),
         store = m_shell.services().packs.packStore()](const PackChecker::Progress& progress) {
            return Delivery::check(*files, store, progress);
        },
        take, [take](const Problems& problems) { take({.remarks = problems}); });
    connect(
        dialog, &QProgressDialog::canceled, this,
        [this] {
            m_waiting.clear();
            m_shell.notify(
                tr("Cancelled. Results that had been checked are kept, and nothing else was opened."));
            goOn();
        },
        Qt::SingleShotConnection);
}

void PackReceiver::report(const Problems& remarks)
{
    constexpr qsizetype fitInANotice = 2;
    constexpr qsizetype fitInABox = 6;
    if (remarks.empty())
        return;
    const QStringList lines = translated(remarks).split(u'\n');
    if (lines.size() <= fitInANotice) {
        m_shell.notify(lines.join(u'\n'));
        return;
    }
    auto* box
        = withName("deliveryReport",
                   new PlainMessageBox(&m_shell, lines.mid(0, fitInABox).join(u"\n\n"), QMessageBox::Ok));
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (lines.size() > fitInABox) {
        box->setInformativeText(tr("The details list all %L1.").arg(lines.size()));
        box->setDetailedText(lines.join(u'\n'));
    }
    box->open();
}

} // namespace quarters
