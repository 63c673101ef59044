#include "app/net/Names.h"

#include "editor/text/Translated.h"

namespace quarters::lan {

std::string plainName(const std::string& name, int maxLength)
{
    return tidyName(QString::fromStdString(name), maxLength).toStdString();
}

Player withPlainName(Player player, int seat)
{
    player.name = plainName(player.name, maxNameLength);
    if (player.name.empty())
        player.name = translated(phrase("Lan", "Player %1").arg(seat + 1)).toStdString();
    return player;
}

} // namespace quarters::lan
