// The libFuzzer target for the group of parsers that FUZZ_GROUP names. `./dev fuzz` builds and runs it.
#include "fuzz/parsers.h"
#include "platform/tree.h"

#include <QTemporaryDir>

using namespace gpusetup;

namespace {

const test::Parsers& group() {
    static const test::Parsers parsers = test::allParsers().value(qEnvironmentVariable("FUZZ_GROUP"));
    return parsers;
}

QString scratch() {
    static const QTemporaryDir folder;
    return realPath(folder.path());
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (group().feed == nullptr) {
        qFatal("Set FUZZ_GROUP to one of: %s", qPrintable(test::allParsers().keys().join(' ')));
    }
    int number = 0;
    for (const QByteArray& sample : group().samples(scratch())) {
        writeFile(qEnvironmentVariable("FUZZ_CORPUS", ".") + "/sample-" + QString::number(++number), sample);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    group().feed(QByteArray(data, static_cast<qsizetype>(size)), scratch());
    return 0;
}
