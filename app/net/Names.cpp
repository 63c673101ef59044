#include "app/net/Names.h"

#include "app/text/Translated.h"

namespace quarters::lan {

std::string plainName(const std::string& name, int maxLength)
{
    constexpr char32_t joiner = 0x200d; // Part of emoji and of several scripts, as is the one before it.
    std::u32string letters = QString::fromStdString(name).simplified().toStdU32String();
    std::erase_if(letters, [](char32_t letter) {
        const QChar::Category category = QChar::category(letter);
        return category == QChar::Other_Control
            || (category == QChar::Other_Format && letter != joiner && letter != joiner - 1);
    });
    return QString::fromStdU32String(letters.substr(0, maxLength)).trimmed().toStdString();
}

Player withPlainName(Player player, int seat)
{
    player.name = plainName(player.name, maxPlayerNameLength);
    if (player.name.empty())
        player.name = translated(phrase("Lan", "Player %1").arg(seat + 1)).toStdString();
    return player;
}

} // namespace quarters::lan
