#pragma once

#include "base/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtTest>

#include <functional>

namespace gpusetup::test {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Seeded tests of code that is the same on both systems run fewer rounds under Wine, where they are slow.
inline constexpr int thinning = onWindows ? 10 : 1;

/// A suite goes by its file's name.
bool addSuite(const QString& file, QObject* (*create)());

/// The code of the error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// The value at a path such as "gpus.0.name".
QJsonValue at(QJsonValue json, const QString& path);

} // namespace gpusetup::test

#define SUITE(Class)                                                                                                   \
    const bool added##Class = gpusetup::test::addSuite(__FILE__, []() -> QObject* { return new (Class); })
#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
#define LINUX_ONLY(why)                                                                                                \
    if (gpusetup::test::onWindows)                                                                                     \
    QSKIP(why)
#define WINDOWS_ONLY()                                                                                                 \
    if (!gpusetup::test::onWindows)                                                                                    \
    QSKIP("This is about Windows.")
