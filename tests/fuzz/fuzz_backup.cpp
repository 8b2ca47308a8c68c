#include "Checks.h"

using namespace tercet;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Profile profile;
    try {
        profile = parseBackup(QByteArray(data, static_cast<qsizetype>(size)), allFormats());
    } catch (const BadFile &) {
        return 0;
    }
    checkSaves(profile);
    checkBackupOf(profile);
    return 0;
}
