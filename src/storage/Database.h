#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
#include <stdexcept>

namespace tercet {

class DatabaseError : public std::runtime_error
{
public:
    enum Cause { Disk, Damage, NewerVersion };

    DatabaseError(Cause why, const QString &text) : runtime_error(text.toStdString()), cause(why) {}

    Cause cause;
};

/// A connection to SQLite, for the thread that made it. Every failure throws a DatabaseError.
class Database
{
public:
    using Values = std::initializer_list<QVariant>;
    using EachRow = std::function<void(const QSqlQuery &)>;
    using Work = std::function<void(Database &)>;

    /// The file is opened by the first statement. ":memory:" gives a database with no file.
    explicit Database(const QString &path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    void run(const QString &sql, Values values = {}, const EachRow &use = {});
    /// Invalid if there is no row.
    QVariant value(const QString &sql, Values values = {});
    /// All of the work takes effect, or none.
    void transact(const Work &work);

private:
    QString withNames(QString sql);

    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_prepared;
    QStringList m_names;
};

} // namespace tercet
