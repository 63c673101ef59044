#include "tests/app/features/campaign/PackWindow.h"

#include "app/formats/PackFormat.h"
#include "app/store/files/ShareCode.h"

#include <QApplication>
#include <QClipboard>

namespace quarters::test {

Pack threeLevels()
{
    return packOf("<b>Three", {straightLevel("A"), cellarDuel("smart"), straightLevel("C", 2)});
}

void pasteCode(Player& player, const QString& code)
{
    QApplication::clipboard()->setText(code);
    player.tap(Qt::Key_V, Qt::ControlModifier);
}

bool installPack(Player& player, const Pack& pack)
{
    pasteCode(player, QString::fromStdString(shareCodeOf(writePack(pack))));
    return waitForText(player, "notice", "Installed the pack \"" + QString::fromStdString(pack.name));
}

QString copiedBy(Player& player, const QString& button)
{
    QApplication::clipboard()->clear();
    player.click(button);
    return player.waitFor([] { return !QApplication::clipboard()->text().isEmpty(); })
        ? QApplication::clipboard()->text()
        : QString();
}

bool playOut(Player& player)
{
    const bool isOver = player.waitFor([&] {
        return player.state() == State::Over && QApplication::focusWidget() != &player.matchPage()->area();
    });
    player.services().scores.waitUntilIdle();
    QCoreApplication::processEvents();
    return isOver;
}

bool waitForPacks(Player& player, const std::vector<std::size_t>& sizes)
{
    return player.waitFor([&] {
        return std::ranges::equal(player.services().packs.installed(), sizes, {},
                                  [](const SharedPack& entry) { return entry->pack.levels.size(); });
    });
}

QString codeOf(const std::string& file)
{
    return QString::fromStdString(shareCodeOf(file)) + u'\n';
}

void trigger(Player& player, const QString& command)
{
    player.shell().findChild<QAction*>(command)->trigger();
}

} // namespace quarters::test
