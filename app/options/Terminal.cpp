#include "app/options/Terminal.h"

#include <QString>

namespace quarters {

namespace {

bool steersTheTerminal(QChar letter)
{
    const bool changesDirection
        = QStringView(u"\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069").contains(letter);
    return changesDirection
        || (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t');
}

} // namespace

std::string safeForTerminal(std::string_view text)
{
    QString safe;
    for (const QChar letter : QString::fromUtf8(QByteArrayView(text))) {
        if (steersTheTerminal(letter))
            safe += QString::asprintf("\\u%04x", letter.unicode());
        else
            safe += letter;
    }
    return safe.toStdString();
}

} // namespace quarters
