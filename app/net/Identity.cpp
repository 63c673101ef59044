#include "app/net/Identity.h"

#include "app/store/files/Files.h"

#include <QCryptographicHash>
#include <QSysInfo>
#include <QtEndian>

namespace quarters::lan {

namespace {

quint64 digestOf(const QByteArray& bytes)
{
    return qFromBigEndian<quint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

} // namespace

party::Token ownToken()
{
    return digestOf(QSysInfo::machineUniqueId() + (QSysInfo::machineHostName() + dataFolder()).toUtf8());
}

party::PersonKey personKeyFor(const QString& description)
{
    return static_cast<party::PersonKey>(digestOf(description.toUtf8()));
}

} // namespace quarters::lan
