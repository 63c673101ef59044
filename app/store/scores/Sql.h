// A thin layer over Qt's SQLite driver, in which every failure is an exception.
#pragma once

#include <QSqlQuery>
#include <QString>
#include <QVariantList>

#include <stdexcept>

namespace quarters::sql {

class Error : public std::runtime_error {
public:
    Error(const QString& cause, bool suggestsDamage)
        : std::runtime_error(cause.toStdString())
        , m_suggestsDamage(suggestsDamage)
    {
    }

    /// The fault lies in the file's contents, and not with the disk, a permission or a lock.
    bool suggestsDamage() const { return m_suggestsDamage; }

private:
    bool m_suggestsDamage;
};

/// Belongs to the thread that made it. Closing it rolls back whatever has not been committed.
class Connection {
public:
    /// Makes the file if there is none. The path may also be one of SQLite's URIs.
    explicit Connection(const QString& path);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Runs a statement with a value for each `?`. Read its rows with nextRow().
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// Waits for other writers at once. A transaction that asks for the lock later fails instead.
    void beginWriting();
    /// It is on the disk when this returns.
    void commit() { run("COMMIT"); }

private:
    QString m_name;
};

/// Unlike QSqlQuery::next(), tells a failure from the end.
bool nextRow(QSqlQuery& query);

} // namespace quarters::sql
