#include "apply/lock.h"

#include "apply/journal.h"
#include "base/log.h"
#include "base/text.h"
#include "platform/system.h"
#include "platform/tree.h"

namespace gpusetup {

Lock::Lock(const Folders& folders) : _file(folders.state + "/lock") {
    if (folders.scope == Scope::System) {
        if (!platform::isWritable(nearestExisting(folders.state))) {
            throw Error(
                ErrorCode::NotWritable, Tr::tr("Changing what is installed for all users takes administrator rights."),
                Tr::tr("Run gpusetup as administrator (with sudo), or install for yourself with --scope user."));
        }
        platform::makeNewFilesReadableByAll();
    }
    makeFolders(folders.state);
    _file.setStaleLockTime(0); // stale only when its process is gone, however long an install takes
    if (!_file.tryLock()) {
        if (_file.error() == QLockFile::LockFailedError) {
            throw busyError();
        }
        const bool denied = _file.error() == QLockFile::PermissionError || !platform::isWritable(folders.state);
        throw Error(
            denied ? ErrorCode::NotWritable : ErrorCode::DiskFull,
            (denied ? Tr::tr("gpusetup may not write to %1.") : Tr::tr("The disk is full: %1 could not be written."))
                .arg(folders.state),
            denied ? Tr::tr("Change the folder's permissions.") : Tr::tr("Free some space on it, and try again."));
    }
    openLog(folders.log());
    Journal::recover(folders.state);
}

void Lock::recoverIfIdle(const Folders& folders) {
    try {
        if (Journal::isPending(folders.state)) {
            const Lock lock(folders);
        }
    } catch (const Error& error) {
        logLine(error.message());
    }
}

Error busyError() {
    return {ErrorCode::Busy, Tr::tr("Another gpusetup is changing this computer."),
            Tr::tr("Wait for it to finish, then try again.")};
}

} // namespace gpusetup
