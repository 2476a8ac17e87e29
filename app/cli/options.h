#pragma once

#include "flow/planning.h"

#include <QCommandLineParser>

namespace gpusetup::cli {

struct Option {
    QString name;
    QString value; ///< empty for a switch
    QString help;
};

struct OptionGroup {
    QString title;
    QList<Option> options;
};

/// Those that make up a request.
QList<OptionGroup> planningOptions();
OptionGroup commonOptions();

/// A question about the closest of these, with a space after it. Empty if none is close.
QString didYouMean(const QString& typed, const QStringList& known);

/// One command's arguments, checked against the options that it takes.
class Arguments {
  public:
    Arguments(const QString& command, const QStringList& words, const QList<OptionGroup>& groups, int mostPositional);

    bool has(const QString& name) const;
    QString value(const QString& name) const;
    QString positional() const { return _parser.positionalArguments().value(0); }

    Request request() const;
    WhatIf whatIf() const;
    std::optional<Scope> scope() const;
    /// The value, which must be one of these; empty if the option was not given.
    QString choice(const QString& name, const QStringList& allowed) const;
    Error usageError(const QString& message, const QString& hint = {}) const;

  private:
    void readWants(Request& request) const;
    void refuseBoth(const QString& one, const QString& other) const;

    QString _command;
    QCommandLineParser _parser;
};

} // namespace gpusetup::cli
