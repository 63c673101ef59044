#include "app/net/Identity.h"

#include "app/store/files/Files.h"

#include <QCryptographicHash>
#include <QSysInfo>
#include <QtEndian>

namespace quarters::lan {

party::Token ownToken()
{
    const QByteArray identity
        = QSysInfo::machineUniqueId() + (QSysInfo::machineHostName() + dataFolder()).toUtf8();
    return qFromBigEndian<quint64>(
        QCryptographicHash::hash(identity, QCryptographicHash::Sha256).constData());
}

} // namespace quarters::lan
