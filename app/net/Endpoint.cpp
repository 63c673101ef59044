#include "app/net/Endpoint.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace quarters::lan {

namespace {

quint16 parsePort(const QString& typed)
{
    const auto port = parseWholeNumber(typed.toStdString());
    if (!port || *port == 0 || *port > UINT16_MAX) {
        throw Refusal(phrase("Lan", "\"%1\" is not a port: it must be from 1 to 65535.")
                          .arg(excerpt(typed.toStdString())));
    }
    return static_cast<quint16>(*port);
}

/// Empty if it is neither an address nor a name.
QString checkedHost(const QString& typed)
{
    if (typed.contains(u':'))
        return QHostAddress(typed).isNull() ? QString() : typed;
    if (!QRegularExpression("^[0-9.]+$").match(typed).hasMatch())
        return QUrl::toAce(typed).isEmpty() ? QString() : typed;

    // Not left to QHostAddress, which reads 010 as octal and takes 192.168.1 for a whole address.
    QStringList parts = typed.split(u'.');
    for (QString& part : parts) {
        const auto number = parseWholeNumber(part.toStdString());
        if (!number || *number > UINT8_MAX)
            return {};
        part = QString::number(*number);
    }
    return parts.size() == 4 ? parts.join(u'.') : QString();
}

} // namespace

Endpoint Endpoint::parse(const QString& typed)
{
    const QString text = typed.simplified().replace(QRegularExpression(R"( ?([\[\]:.]) ?)"), "\\1");
    auto parts = QRegularExpression(R"(^\[(.*)\](?::(.*))?$)").match(text);
    if (!parts.hasMatch())
        parts = QRegularExpression("^([^:]*):([^:]*)$").match(text);

    Endpoint endpoint{checkedHost(parts.hasMatch() ? parts.captured(1) : text)};
    if (endpoint.host.isEmpty()) {
        throw Refusal(phrase("Lan", "\"%1\" is not the name or address of a computer.")
                          .arg(excerpt(text.toStdString())));
    }
    if (!parts.captured(2).isEmpty())
        endpoint.port = parsePort(parts.captured(2));
    return endpoint;
}

QString Endpoint::toString() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

} // namespace quarters::lan
