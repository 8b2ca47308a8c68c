// The input is a database file: of format 2, which is migrated, or of format 3, which is salvaged.

#include "Checks.h"
#include "Salvage.h"

#include <QTemporaryDir>

using namespace tercet;

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    return startApplication(argc, argv);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("tercet.db")));
    check(file.open(QIODevice::WriteOnly) && file.write(data, static_cast<qint64>(size)) >= 0,
          "the file can be written");
    file.close();
    checkMergeOf(salvage(file.fileName(), allFormats()).profile);
    return 0;
}
