#include "Database.h"

#include <QScopeGuard>
#include <QSqlError>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

[[noreturn]] void fail(const QSqlError &error)
{
    // SQLITE_ERROR (a table is missing), SQLITE_CORRUPT and SQLITE_NOTADB.
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    const bool isDamage = code == 1 || code == 11 || code == 26;
    throw DatabaseError(isDamage ? DatabaseError::Damage : DatabaseError::Disk, error.text());
}

} // namespace

Database::Database(const QString &path)
    : m_connection(
        QSqlDatabase::addDatabase(u"QSQLITE"_s, QString::number(reinterpret_cast<quintptr>(this))))
{
    m_connection.setDatabaseName(path);
}

Database::~Database()
{
    m_prepared.clear();
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QVariant Database::value(const QString &sql, Values values)
{
    QVariant found;
    run(sql, values, [&](const QSqlQuery &row) { found = row.value(0); });
    return found;
}

void Database::transact(const Work &work)
{
    run(u"BEGIN"_s);
    auto undo = qScopeGuard([this] { m_connection.rollback(); });
    work(*this);
    run(u"COMMIT"_s);
    undo.dismiss();
}

// Given a value by its place, Qt formats a name for it each time, which slows a large import.
QString Database::withNames(QString sql)
{
    for (qsizetype place = 0; sql.contains(u'?'); ++place) {
        if (place == m_names.size())
            m_names.append(u":value%1"_s.arg(place));
        sql.replace(sql.indexOf(u'?'), 1, m_names.at(place));
    }
    return sql;
}

void Database::run(const QString &sql, Values values, const EachRow &use)
{
    if (!m_connection.isOpen()) {
        if (!m_connection.open())
            fail(m_connection.lastError());
        // Nothing is written outside the data folder.
        QSqlQuery(m_connection).exec(u"PRAGMA temp_store = MEMORY"_s);
        // Up to 16 MB, which only an import fills: its ids come in no order.
        QSqlQuery(m_connection).exec(u"PRAGMA cache_size = -16000"_s);
    }
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        QSqlQuery query(m_connection);
        query.setForwardOnly(true);
        if (!query.prepare(withNames(sql)))
            fail(query.lastError());
        prepared = m_prepared.emplace(sql, std::move(query)).first;
    }
    QSqlQuery &query = prepared->second;
    for (int place = 0; const QVariant &value : values)
        query.bindValue(m_names.at(place++), value);
    const auto finish = qScopeGuard([&] { query.finish(); });
    if (!query.exec())
        fail(query.lastError());
    while (use && query.next())
        use(query);
    if (query.lastError().isValid())
        fail(query.lastError());
}

} // namespace tercet
