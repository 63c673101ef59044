#include "app/store/scores/Sql.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace quarters::sql {

namespace {

[[noreturn]] void fail(const QSqlError& error)
{
    constexpr int noSuchTable = 1; // SQLite's primary result codes.
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() % 256;
    throw Error(error.databaseText().isEmpty() ? error.text() : error.databaseText(),
                code == noSuchTable || code == corrupt || code == notADatabase);
}

} // namespace

Connection::Connection(const QString& path) : m_name(QUuid::createUuid().toString())
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000;QSQLITE_OPEN_URI");
    if (!database.open()) {
        const QSqlError error = database.lastError();
        database = {};
        QSqlDatabase::removeDatabase(m_name);
        fail(error);
    }
}

Connection::~Connection()
{
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery Connection::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(m_name, false));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query.lastError());
    for (const QVariant& value : values) // The driver would store a null string as NULL.
        query.addBindValue(value == QVariant(QString()) ? QString("") : value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

QVariant Connection::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return nextRow(query) ? query.value(0) : QVariant();
}

void Connection::beginWriting()
{
    run("PRAGMA synchronous = EXTRA");
    run("BEGIN IMMEDIATE");
}

bool nextRow(QSqlQuery& query)
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

} // namespace quarters::sql
