#pragma once

#include <QByteArray>

/// Adds and removes one whole line of someone else's file, whose other bytes stay as they are.
namespace gpusetup {

bool hasLine(const QByteArray& content, const QByteArray& line);
bool lacksFinalNewline(const QByteArray& content);
QByteArray withLine(const QByteArray& content, const QByteArray& line);
/// `hadNoFinalNewline`: withLine had to end the line before, which is undone if nothing has come after since.
QByteArray withoutLine(QByteArray content, const QByteArray& line, bool hadNoFinalNewline);

} // namespace gpusetup
