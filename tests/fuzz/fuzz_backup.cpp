#include "Checks.h"

using namespace tercet;

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    return startApplication(argc, argv);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Profile profile;
    try {
        profile = parseBackup(QByteArray(data, static_cast<qsizetype>(size)), allFormats());
    } catch (const BadFile &) {
        return 0;
    }
    checkMergeOf(profile);
    return 0;
}
