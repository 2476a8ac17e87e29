#pragma once

#include "apply/change.h"

#include <QFile>

#include <functional>

namespace gpusetup {

/// Makes every change to the computer. Each is on disk before it is made, so that it can be taken back after a
/// failure, or by the next run after a crash. Use it through inTransaction, under the scope's lock.
class Journal {
  public:
    /// Called before and after each step, so that a test can fail or kill the run there.
    using StepHook = std::function<void()>;

    /// Commits what `work` did, or undoes it and rethrows. Gives whether anything changed.
    static bool inTransaction(const QString& stateFolder, const StepHook& onStep,
                              const std::function<void(Journal&)>& work);

    static bool isPending(const QString& stateFolder);
    /// Undoes, or finishes cleaning up after, a run that was cut off.
    static void recover(const QString& stateFolder);

    /// What this transaction replaces is kept, so that it can be undone until the next one begins.
    void keepForUndo() { _keeps = true; }
    void forgetUndo();
    static bool canUndo(const QString& stateFolder);
    static void undoKept(const QString& stateFolder);

    /// A new, empty folder on the volume on which `target` is or will be.
    QString scratchFor(const QString& target);
    /// A name in this folder that nothing else has.
    QString uniqueName(const QString& folder, const QString& purpose);

    void makeFolders(const QString& path);
    void move(const QString& from, const QString& to);
    void discard(const QString& path);
    /// These two do nothing if it is so already.
    void putFile(const QString& path, const QByteArray& content);
    void putLink(const QString& path, const QString& target);
    void editLine(const QString& path, const QByteArray& line, const FileContent& before, const FileContent& after);
    /// Does nothing if it is so already. `entry` is the list entry that comes or goes, if that is the whole change.
    void setValue(const QString& key, const QString& name, const FileContent& value, const QString& entry);
    void pruneIfEmpty(const QString& folder);

    QStringList madeFolders() const;

  private:
    Journal(const QString& stateFolder, StepHook onStep);

    void perform(const Change& change, const std::function<void()>& action);
    void replaceWith(const QString& path, const std::function<void(const QString&)>& create);
    void commit();

    QString _stateFolder;
    StepHook _onStep;
    QFile _file;
    QList<Change> _changes;
    QString _token;
    int _names = 0;
    bool _keeps = false;
};

} // namespace gpusetup
