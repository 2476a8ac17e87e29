#pragma once

#include "cli/options.h"
#include "flow/answers.h"

#include <QCommandLineParser>

namespace gpusetup::cli {

/// One command's arguments, checked against the options that it takes. What they leave open comes from the answer
/// file, and then from the site's policy.
class Arguments {
  public:
    Arguments(const QString& command, const QStringList& words, const QList<OptionGroup>& groups, int mostPositional,
              const QString& systemRoot);

    bool has(const QString& name) const;
    QString value(const QString& name) const;
    QStringList values(const QString& name) const { return takes(name) ? _parser.values(name) : QStringList(); }
    bool takes(const QString& name) const { return _known.contains(name); }
    QString positional() const { return _parser.positionalArguments().value(0); }

    /// Within the versions that the site allows.
    Catalog catalog() const;
    const Guidance& guidance() const { return _guidance; }
    Request request() const;
    WhatIf whatIf() const;
    std::optional<Scope> scope() const;
    /// The value, which must be one of these; empty if the option was not given.
    QString choice(const QString& name, const QStringList& allowed) const;
    Error usageError(const QString& message, const QString& hint = {}) const;

  private:
    /// Gives the options that the file adds.
    QStringList takeDefaults(QJsonObject settings);
    void readPolicy(const QString& path, QStringList& words);
    void readWants(Request& request) const;
    void refuseBoth(const QString& one, const QString& other) const;

    QString _command;
    QStringList _known;
    QCommandLineParser _parser;
    Guidance _guidance;
    QMap<QString, QList<VersionRule>> _allowed;
};

} // namespace gpusetup::cli
