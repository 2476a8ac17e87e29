#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QString>

namespace gpusetup::test {

/// A group of parsers with the properties that they must have for any input. libFuzzer and the seeded test share it.
struct Parsers {
    /// Throws std::logic_error if a property does not hold. Refusing the input with an Error is fine.
    void (*feed)(const QByteArray& input, const QString& scratch);
    QByteArrayList (*samples)(const QString& scratch);
};

const QMap<QString, Parsers>& allParsers();

} // namespace gpusetup::test
