#include "support/releases.h"
#include "support/server.h"

#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>
#endif

using namespace gpusetup;
using namespace gpusetup::test;

namespace {

/// A tmpfs that only this process and its children see. Null where that is not allowed.
std::shared_ptr<void> mountSmallDisk([[maybe_unused]] const QString& folder, [[maybe_unused]] const char* options) {
#ifdef Q_OS_LINUX
    const QByteArray user = "0 " + QByteArray::number(::geteuid()) + " 1";
    const QByteArray group = "0 " + QByteArray::number(::getegid()) + " 1";
    if (::geteuid() != 0 && ::unshare(CLONE_NEWUSER) == 0) {
        errorOf([&] {
            put("/proc/self/setgroups", "deny");
            put("/proc/self/uid_map", user);
            put("/proc/self/gid_map", group);
        });
    }
    makeFolders(folder);
    if (::unshare(CLONE_NEWNS) == 0 && ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
        ::mount("tmpfs", qPrintable(folder), "tmpfs", 0, options) == 0) {
        return std::shared_ptr<int>(new int, [folder](const int* token) {
            ::umount(qPrintable(folder));
            delete token;
        });
    }
#endif
    return nullptr;
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

  private slots:
    void tooLittleSpaceIsFoundBeforeTheDownload() {
        for (const bool forCache : {false, true}) {
            const MirrorSandbox box;
            const auto disk = mountSmallDisk(forCache ? box.folders().cache : box.home("disk"), "size=100k");
            if (!disk) {
                QSKIP("No tmpfs can be mounted here.");
            }
            const Server server(box.mirror);
            QCOMPARE(box.run(box.install({"--mirror", server.url(), "--prefix", box.home("disk/cuda")})).error(),
                     "disk-full");
            QCOMPARE(server.requests().filter("-archive"), QStringList());
        }
    }

    void aDiskThatFillsUpIsLeftAsItWas() {
        const MirrorSandbox box;
        const auto disk = mountSmallDisk(box.home(), "size=8m");
        if (!disk) {
            QSKIP("No tmpfs can be mounted here.");
        }
        makeFolders(box.folders().state);
        makeFolders(box.folders().cache);
        put(box.home(".bashrc"), noise(4096).toHex().left(4096));
        put(box.folders().state + "/gpusetup.log", "");
        const Snapshot before = box.snapshot();
        // Someone else takes the space once the check has passed, leaving a little more each time.
        int failures = 0;
        for (qint64 left = 0;; left += left < 600'000 ? 100'000 : 8192) {
            std::once_flag once;
            const Server server(box.mirror, [&](const Exchange& exchange) {
                if (exchange.path.contains("-archive")) {
                    std::call_once(once, [&] {
                        put(box.home("filler"), QByteArray(platform::volumeOf(box.home()).freeBytes - left, 'x'));
                    });
                }
                return false;
            });
            box.run({"cache", "clear"});
            const Run run = box.run(box.install({"--mirror", server.url()}));
            removeTree(box.home("filler"));
            if (run.code == 0) {
                break;
            }
            QCOMPARE(run.error(), "disk-full");
            QCOMPARE(box.changesSince(before), "");
            ++failures;
        }
        QVERIFY(failures > 5);
    }
};

SUITE(FullDiskTest);
#include "full_disk_test.moc"
