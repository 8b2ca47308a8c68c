// The input is a folder of format 1: for each file a form feed, its name, a line end and its
// content.

#include "Checks.h"
#include "Format1.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void unpack(const QByteArray &input, const QTemporaryDir &folder)
{
    static const QRegularExpression plainName(uR"(^[a-z0-9-]{1,40}\.json(\.bak)?$)"_s);
    for (const QByteArray &entry : input.split('\f')) {
        const qsizetype nameEnd = entry.indexOf('\n');
        const QString name = QString::fromLatin1(entry.left(nameEnd));
        if (!plainName.match(name).hasMatch())
            continue;
        QFile file(folder.filePath(name));
        check(file.open(QIODevice::WriteOnly) && file.write(entry.mid(nameEnd + 1)) >= 0,
              "the folder can be written");
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    return startApplication(argc, argv);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QTemporaryDir folder;
    unpack(QByteArray(data, static_cast<qsizetype>(size)), folder);
    checkMergeOf(readFormat1(folder.path(), allFormats()).profile);
    return 0;
}
