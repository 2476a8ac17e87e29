#include "apply/shell_line.h"

namespace gpusetup {
namespace {

struct Span {
    qsizetype start = -1;
    qsizetype length = 0;
};

Span lastOccurrence(const QByteArray& content, const QByteArray& line) {
    Span found;
    for (qsizetype start = 0; start < content.size();) {
        const qsizetype newline = content.indexOf('\n', start);
        const qsizetype end = newline < 0 ? content.size() : newline + 1;
        // An editor may have changed the line endings. Indented, it is inside a block that the user wrote.
        const QByteArray candidate = content.sliced(start, end - start);
        if (candidate.startsWith(line) && candidate.sliced(line.size()).trimmed().isEmpty()) {
            found = {start, end - start};
        }
        start = end;
    }
    return found;
}

} // namespace

bool hasLine(const QByteArray& content, const QByteArray& line) {
    return lastOccurrence(content, line).start >= 0;
}

bool lacksFinalNewline(const QByteArray& content) {
    return !content.isEmpty() && !content.endsWith('\n');
}

QByteArray withLine(const QByteArray& content, const QByteArray& line) {
    return content + (lacksFinalNewline(content) ? "\n" : "") + line + '\n';
}

QByteArray withoutLine(QByteArray content, const QByteArray& line, bool hadNoFinalNewline) {
    const Span span = lastOccurrence(content, line);
    if (span.start < 0) {
        return content;
    }
    content.remove(span.start, span.length);
    if (hadNoFinalNewline && span.start == content.size() && content.endsWith('\n')) {
        content.chop(1);
    }
    return content;
}

} // namespace gpusetup
