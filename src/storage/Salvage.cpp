#include "Salvage.h"

#include "Backup.h"
#include "Document.h"
#include "Format2.h"
#include "Schema.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

Salvage readAllThatCan(Database &database, const GameFormats &games)
{
    Salvage found;
    const auto attempt = [&](const QString &sql, const Database::EachRow &use) {
        try {
            database.run(sql, {}, use);
            return true;
        } catch (const DatabaseError &error) {
            found.error = found.error.value_or(error.cause);
            return false;
        }
    };
    int &version = found.version;
    if (!attempt(u"PRAGMA user_version"_s, [&](const SqlRow &row) { version = row.number(0); }))
        return found;
    if (version < 2 || version > formatVersion)
        return {{},
                version,
                version > formatVersion ? DatabaseError::NewerVersion : DatabaseError::Damage};

    const auto readTable = [&](const QString &table, const Database::EachRow &use) {
        const QString all = u"SELECT * FROM %1 NOT INDEXED"_s.arg(table);
        // The rows behind a damaged page can still be reached from the other end.
        if (!attempt(all, use))
            attempt(all + u" ORDER BY rowid DESC"_s, use);
    };
    found.profile = version == formatVersion ? tables::readProfile(readTable, games)
                                             : readFormat2(readTable, games);
    dropGarbledRows(found.profile, games);
    return found;
}

} // namespace

Salvage salvage(const QString &path, const GameFormats &games)
{
    Database file(path);
    Salvage found = readAllThatCan(file, games);
    if (found.error != DatabaseError::Locked)
        return found;
    Database pastTheLock(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)
                         + u"?immutable=1"_s);
    found = readAllThatCan(pastTheLock, games);
    // What looks like damage may be the other program's write, half done.
    if (found.error == DatabaseError::Damage)
        found.error = DatabaseError::Failure;
    return found;
}

} // namespace tercet
