#pragma once

#include "apply/journal.h"
#include "apply/record.h"
#include "platform/desktop.h"

namespace gpusetup {

/// A line that gpusetup added to a start-up file, with what it takes to give the file back byte for byte.
struct AddedLine {
    QString file;
    QString line;
    bool createdFile = false;
    bool hadNoFinalNewline = false;
};

struct AddedSetting {
    platform::Setting setting;
    platform::StoredValue before;
};

/// What one scope remembers: its installs, and what they share. Changes are made in memory, then saved.
struct Store {
    Folders folders;
    QList<Record> records; ///< oldest first
    QString activeId;
    QList<AddedLine> lines;
    QList<AddedSetting> settings;
    QStringList ownFiles;      ///< outside every toolkit and virtual environment
    QString toolkitLinkTarget; ///< what we last pointed the scope's link at
    QStringList madeFolders;
    QMap<QString, Error> unreadable; ///< by id
    QString revision;                ///< differs whenever what was loaded does

    static Store load(const Folders& folders);
    void save(Journal& journal);

    const Record* find(const QString& id) const;
    void put(const Record& record);
    void forget(const QString& id);
    /// The installs that own the toolkit in this folder, or that have added cuDNN to it.
    QList<Record> holdersOf(const QString& prefix) const;
    QList<Record> addOnsIn(const QString& prefix) const;

  private:
    QStringList _changedIds;
};

} // namespace gpusetup
