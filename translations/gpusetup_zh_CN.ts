<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Data</name>
    <message>
        <source>Another installation is in progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another NVIDIA installer is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This driver is not for this card or this Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo ubuntu-drivers list&quot;, then &quot;sudo ubuntu-drivers install nvidia:%1-open&quot; (without &quot;-open&quot; for a card before Turing), and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable contrib and non-free, run &quot;sudo apt install linux-headers-amd64 nvidia-driver&quot;, and restart. If that is older than branch %1, use NVIDIA&apos;s repository instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable EPEL and NVIDIA&apos;s CUDA repository, install kernel-devel and branch %1 of nvidia-open (cuda-drivers for a card before Turing) with dnf, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable RPM Fusion&apos;s nonfree repository (in Software, under Software Repositories) and run gpusetup again. Or install akmod-nvidia and xorg-x11-drv-nvidia-cuda of branch %1 with dnf, wait five minutes for the module to build, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo pacman -Syu linux-headers nvidia-open-dkms&quot; and restart. A card before Turing needs nvidia-%1xx-dkms from the AUR. With Secure Boot, sign the module with your own key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s repository with &quot;sudo zypper install openSUSE-repos-Leap-NVIDIA&quot; (on Tumbleweed: openSUSE-repos-Tumbleweed-NVIDIA), accept its key in &quot;sudo zypper refresh&quot;, and run gpusetup again. Or run &quot;sudo zypper install-new-recommends&quot;, see that it picks branch %1, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable RPM Fusion, run &quot;rpm-ostree install akmod-nvidia xorg-x11-drv-nvidia-cuda&quot; for branch %1, then &quot;rpm-ostree kargs --append=rd.driver.blacklist=nouveau,nova_core --append=modprobe.blacklist=nouveau,nova_core&quot;, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set services.xserver.videoDrivers = [ &quot;nvidia&quot; ] and hardware.nvidia.package for branch %1 in configuration.nix, run &quot;sudo nixos-rebuild boot&quot;, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In &quot;sudo transactional-update shell&quot;, add NVIDIA&apos;s repository and install the G06 or G07 packages of branch %1 with zypper; leave the shell, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With your distribution&apos;s package manager, install the headers of your kernel and NVIDIA&apos;s driver from branch %1, with its CUDA library (libcuda). Restart, and run &quot;gpusetup verify&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program holds no code for this GPU, which is too new or too old for its build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build made for this GPU: gpusetup install picks it, and gpusetup doctor --fix swaps it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of the framework was made without CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install its CUDA build: gpusetup install picks it, and gpusetup doctor --fix swaps it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No build of that package exists for this Python, system or CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a 64-bit Python that the release supports. gpusetup install --like with your pip line picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than the CUDA that the program was built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the driver, or take a build for an older CUDA. gpusetup plan shows both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This driver supports CUDA up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor, which finds the reason on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NVIDIA driver was found. Either it is not installed, or the computer has no NVIDIA card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup detect shows whether there is a card, and gpusetup install then installs its driver. A container needs --gpus all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s loaded module and its libraries are at different versions, usually after an update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart. If that doesn&apos;t help, finish the driver&apos;s upgrade with the package manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The libraries are %1, and the module is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel module is of the wrong kind: Blackwell needs the open one, and cards before Turing the proprietary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which installs the right driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This branch of the driver no longer supports the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last branch is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot refused the driver&apos;s module, because its signing key is not enrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which uses signed modules or guides you through enrolling the key. Secure Boot can stay on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open nouveau or nova driver holds the card, so NVIDIA&apos;s can&apos;t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which keeps them from loading, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forward-compatibility libcuda was loaded, which this card can&apos;t use. It can also follow a driver update without a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart. If it stays, take CUDA&apos;s compat folder off the library path, or remove the cuda-compat package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cuDNN library or header can&apos;t be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which puts cuDNN into the toolkit. A program that wants another major version needs --cudnn with that number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuDNN that was loaded is not the release that the program was built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take other copies of cuDNN off the library path. gpusetup doctor shows where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was built with %1, and found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It found %1, and was built with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CUDA library of the major version that the program needs can&apos;t be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that CUDA beside yours, as in gpusetup install --cuda 12 --torch none. Never rename or link another version in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuDNN for Windows needs zlibwapi.dll, which it does not bring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix, which adds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links to libraries were copied as files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix, which makes them links again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another toolkit&apos;s library was loaded in place of the one that the framework brings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take CUDA&apos;s folders out of LD_LIBRARY_PATH, or Path on Windows. The framework needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc and PyTorch are at different CUDA versions, so the extension can&apos;t be compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the toolkit that PyTorch was built with: gpusetup install --torch none --cuda with that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is %1, and PyTorch %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA toolkit is on PATH or in CUDA_HOME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit can&apos;t compile for that GPU target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a toolkit that has the target, or leave the target out. gpusetup plan names the right one for your card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc refuses this C++ compiler or its headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix, which points nvcc at a compiler that it accepts, or install a newer toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It accepts GCC up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A DLL of the Visual C++ or OpenMP runtime is missing or too old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the current Microsoft Visual C++ Redistributable (x64). gpusetup install does that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setx cut Path at 1,024 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the lost folders again under &quot;Edit environment variables&quot; in the Start menu. Never use setx for Path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows has stopped the graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart. If that doesn&apos;t help, install the driver again, and check the card&apos;s power cables and the laptop&apos;s Eco mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device Manager calls this Code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted. Usually a company proxy inspects HTTPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add your company&apos;s certificate to the system&apos;s trust store, and point pip at it. Don&apos;t turn the check off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A download host can&apos;t be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection and the proxy, and have the host allowed. gpusetup also takes --mirror and --index-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk, or the temp folder, is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space. pip unpacks in the temp folder first: point TMPDIR at a larger disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver packages that are left over clash with the new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the old driver&apos;s packages and keep to one repository, then run gpusetup install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torchvision or torchaudio was built for another PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix, which puts in the one that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full. The set-up itself is fine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys are the options that gpusetup plan --help lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was written for a newer gpusetup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update gpusetup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key of an answer file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the shell: bash, zsh, fish or powershell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>don&apos;t ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept NVIDIA&apos;s licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list the steps, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave out the final checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show what this computer has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show what would be installed, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>install CUDA, cuDNN and a framework, and check them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run the checks again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go on after the restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>find out why the GPU set-up is broken, and mend it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make the repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the last repair back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interpreter to examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write an HTML page for a ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PyTorch to swap in, in place of the nearest that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Python package index in place of PyPI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explain an error message, from FILE or standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show what gpusetup has installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make new terminals use another install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print an install&apos;s settings, for one shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which kind of shell; sh serves bash and zsh too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take an install back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave the virtual environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>also take back a driver that gpusetup installed; then ID may be left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show or clear the downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same as &quot;clear&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only this scope&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print the completions for bash, zsh, fish or powershell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print the man page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validate the catalog, and show its date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print what each GPU gets, as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup installs a CUDA, a cuDNN and a PyTorch that work together on your GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every command takes --json, and --help for its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See: gpusetup --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done, skipped checks included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed, and everything was put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad usage or a bad input file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no combination satisfies the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a check failed, or doctor found an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done so far; restart to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another gpusetup is changing this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup asks before it changes anything, and there is no terminal to ask on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s licences must be accepted, and there is no terminal to ask on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you agree, run it again with --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three CUDA versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs to files that gpusetup did not put there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the message, then end it with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last repair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last repair was undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take that back: gpusetup doctor --undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not look like a fault of the GPU set-up. gpusetup doctor checks the whole of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog of %1 is valid. Its newest releases:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you accept NVIDIA&apos;s licences?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer has not been restarted yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting for a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which install? Its id is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup list shows the ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup has installed nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals now use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not installed, so there is nothing to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual environment has gained packages since the install: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstalling %1 will</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the virtual environment with those packages too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is uninstalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the NVIDIA driver too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver was taken back. Restart to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows removes the driver itself: uninstall &quot;NVIDIA Graphics Driver&quot; in Installed apps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup has installed no driver here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache takes show or clear, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No install needs these files. To remove them: gpusetup cache clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to install (V is a version, its beginning, or &quot;latest&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch, the default framework; 2.6.0+cu124 names the build too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow in place of PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JAX in place of PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the framework&apos;s Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts of the toolkit, by NVIDIA&apos;s names; also &quot;default&quot; and &quot;all&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan only with the present driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan with the newest driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the options from an answer file; those given here win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow a tutorial&apos;s pip, uv or conda line, or a requirements file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose another computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GPU, by name or as VENDOR:DEVICE; repeat it for several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver, as a version or a branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linux, windows or wsl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x86_64 or aarch64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of detect --json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for you, or for all users (the default for root)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the virtual environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put the toolkit on the library path, even beside a framework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never do that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave the shells&apos; start-up files alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, nvidia or pypi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy of NVIDIA&apos;s tree, with cuda/redist and cudnn/redist in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver installer, on Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cuDNN that you downloaded: an archive, a .deb or a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print one JSON object; progress goes to standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer catalog than the built-in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no option --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. A value with spaces needs quotes around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See: gpusetup %1 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 and --%2 contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One install holds one framework. Run it once for each: they can stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--python takes a version. To do without a framework, give --torch none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan (catalog of %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 [y/N] </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text, and was left alone. Add %2 to it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA in %1 is on the Path of all users, which comes before yours. Use the GPU terminal in the Start menu, or have an administrator remove that entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left alone: %2. To have CUDA in that shell, add this line to it: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left alone: %2. Its line marked &quot;gpusetup&quot; now does nothing, and can be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to another toolkit, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a link to a file that does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal %1 is damaged in line %2, or is from a newer gpusetup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the newest gpusetup. If that fails too, undo the changes that the file lists and delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Putting things back failed too: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The next run of gpusetup finishes putting them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 appeared while gpusetup was working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing what is installed for all users takes administrator rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup as administrator (with sudo), or install for yourself with --scope user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup may not write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full: %1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the folder&apos;s permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space on it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another gpusetup is changing this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it: gpusetup then leaves what it lists alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer gpusetup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 folder of %2 is a link to %3, outside the toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such a toolkit belongs to a package manager: add cuDNN with that, or let gpusetup install a whole toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. The computer is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it again to go on: what was downloaded is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup met an unexpected fault: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again. If it happens again, report it with the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, in line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, %4 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or wrong in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty or not in order, oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is built for CUDA %3, which is not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hash of uv is no SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a catalog that was published with gpusetup, or leave out --catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog %1 is in a newer format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update gpusetup, or leave out --catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog %1 is not valid: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GPU that gpusetup knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the model, such as &quot;RTX 4060&quot; or &quot;Tesla T4&quot;. For a very new card, give its PCI id, such as 10de:2684; lspci -nn and Windows&apos; Device Manager show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with this system&apos;s C library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer toolkit with gpusetup install, or compile in a container with an older system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc of CUDA %1 can&apos;t compile with this computer&apos;s C++ compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc has no C++ compiler to work with. Frameworks run without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works: name it with nvcc&apos;s -ccbin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point nvcc at %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the C++ build tools of a Visual Studio that this CUDA accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install g++ %1 or older, and name it with nvcc&apos;s -ccbin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the newest g++ up to %1 with the package manager, and point nvcc at it. Undoing leaves the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest CUDA that the driver fully supports; nvidia-smi shows this. It does not mean that CUDA is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit that compiles your own GPU code. Frameworks run without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA that the framework brings with it. Its major version must not be above the driver&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the driver, the toolkit and the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which installs the right driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (compute capability %2), driver %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 needs driver %2 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drivers after branch %1 no longer support the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 does not work with NVIDIA&apos;s open kernel modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 works only with NVIDIA&apos;s open kernel modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An upgrade of the driver was left half done: its parts on disk are at different versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver was updated, and the old module is still loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loaded module is %1, and the libraries are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the upgrade with your package manager, and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL, where it hides the one that Windows provides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia packages inside WSL. The driver belongs in Windows alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no NVIDIA GPU that can be used, so CUDA programs can be built here but not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it should have one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows does not let programs use the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 need driver %2 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install, which picks versions that fit each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or remove line %1 of %2, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change or remove that in %1 where it is set, and open a new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nvcc are on PATH, and the first one wins: CUDA %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a folder that holds no CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names CUDA %2, but the nvcc on PATH is %3, so builds mix the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA&apos;s stub libraries are on the library path. They are for linking only, and hide the real driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forward-compatibility libcuda is on the library path. It works only on data-centre cards with an older driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides the GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path was cut at 1,024 characters, as setx does, and what came after is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the lost folders again under &quot;Edit environment variables&quot; in the Start menu. Never use setx for Path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 to %2 can compile for compute capability %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For compute capability %1, the first PyTorch build with code is %2, and the newest %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix as administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of %1 are missing or changed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore those files of %1, from the cache or their source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that gpusetup made are gone or changed, so new terminals may not find CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the settings of %1 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library was renamed or linked to pass as another version. Programs load it, and then crash or compute wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is really %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that file, and install the version that the program asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links to libraries were copied as files. That wastes space, makes ldconfig complain, and leaves old copies behind at an upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the shorter names with links; copy such folders with cp -P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the copies in %1 with links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one whole cuDNN there with: gpusetup install --cuda none --cudnn latest --prefix %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit has no cuDNN. PyTorch brings its own, but other programs may need it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of several cuDNN releases lie in one folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers and libraries are from different releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headers are %1, and the libraries %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuDNN is for CUDA %1, and the toolkit is CUDA %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuDNN needs zlibwapi.dll, which it does not bring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put zlibwapi.dll beside cuDNN&apos;s own DLLs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put zlibwapi.dll into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch was built without CUDA, so it can&apos;t use the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no code for the %2 (compute capability %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torchvision %1 was built for another PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is CUDA %1 and PyTorch is built with %2. PyTorch runs, but extensions won&apos;t compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a toolkit that fits: gpusetup install --torch none --cuda %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 on the library path is loaded in place of the %2 that the framework brings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that folder out of LD_LIBRARY_PATH. The framework needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow %1 can&apos;t use a GPU on Windows itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it in WSL 2, or get the last release that can with: gpusetup install --tensorflow latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Visual C++ runtime, which the framework needs, is missing or too old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give that message to gpusetup explain, or make a fresh environment with gpusetup install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the PyTorch in %1 for the nearest build that fits, keeping the other packages&apos; versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor --fix, or make a fresh environment with gpusetup install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a fresh environment with gpusetup install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Python that runs: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path of the interpreter itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot rejects NVIDIA&apos;s module, because the key that signed it is not enrolled. The blue screen that asks for it may have been missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup install again, which asks for the enrolment once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is installed, but has no module for the running kernel %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that kernel&apos;s headers and run &quot;sudo dkms autoinstall&quot;, or run gpusetup install; then restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is held by %1, an open driver that can&apos;t run CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s module is installed for this kernel, but is not loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart. If that doesn&apos;t help, &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; tell why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an NVIDIA card, but no NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the restart a blue screen named &quot;MOK management&quot; appears, once. Choose &quot;Enroll MOK&quot;, &quot;Continue&quot; and &quot;Yes&quot;, type the one-time password, and choose &quot;Reboot&quot;. That lets Secure Boot trust the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver can&apos;t be installed safely now. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend that and run gpusetup again, or install the rest with --keep-driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A driver from NVIDIA&apos;s runfile is installed, and packages would break it: remove it with &quot;sudo nvidia-uninstall&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver packages from mixed repositories would be installed together (%1): disable all but one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program holds the package manager&apos;s lock, probably an update: wait for it to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some packages are half configured: run &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/boot is too full for a new initramfs, which needs %1: remove old kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of this system&apos;s driver packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the wizard and the command line of one release together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the module did not build, the driver is too old for this kernel: start an older kernel, or update the system. Then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s packages gave no module for kernel %1, which starts next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the system, restart, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initramfs of kernel %1 would still start nouveau or nova.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take them out of the initramfs&apos;s settings, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the lists of packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packages on offer have changed since they were shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing the driver and building its module. This takes minutes, and can&apos;t be stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you restart, run: sudo sh %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system offers no g++ up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer toolkit with gpusetup install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA has no repository for this release of the distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the driver from NVIDIA yourself, and give it with --driver-package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s look-up names no driver for this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, or its name does not tell the driver&apos;s version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give NVIDIA&apos;s installer under the name that it was downloaded with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not match its SHA-256 checksum, though it was fetched again. The file on the server is damaged or has changed, or something alters it on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later or from another source. If this is a mirror, copy the file to it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again later: the download goes on where it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection. Behind a proxy, set https_proxy; if the host is blocked, have it allowed, or use --mirror or --index-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the computer&apos;s clock. If a proxy inspects HTTPS, add its certificate to the system&apos;s trust store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is a mirror, bring it up to date. Otherwise choose another version or source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of %1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered %1 with HTTP status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for a pause of %1. Try again after that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses access. Check the address and its password, or the proxy&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 for a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the source&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to plain HTTP, so its checksums can&apos;t be believed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a source that stays on HTTPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page came in place of %1. It is probably the network&apos;s sign-in page, or a proxy&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open any site in a browser and sign in (log in) there, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s headers (%1) are missing and not on offer: update the system and restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can&apos;t be installed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1 would remove %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot is on, and this system has no signed module for the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would really install driver %2, which does not suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 does not suit this card and request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download one from branch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup does not install drivers on this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system&apos;s repositories offer no driver that suits the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one yourself, and run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python packages could not be installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup doctor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check NVIDIA&apos;s signature on %1. The screen flickers while it installs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As administrator, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That installs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That removes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Secure Boot to enrol this computer&apos;s signing key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask you to restart. gpusetup never does that itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is left alone, since the plan is for another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver from branch %1, then restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the open kernel modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the proprietary kernel modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs NVIDIA&apos;s driver %2 for %3. Its user has no administrator rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Administrator rights were not granted, so the driver stays as it is. %1 tells your IT what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the one-time password: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the screen stays black after the restart, press Ctrl+Alt+F3, log in, and run &quot;sudo sh %1&quot; and &quot;sudo reboot&quot;. That needs no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the screen stays black after the restart, start Windows in Safe Mode, and choose Roll Back Driver for the card in Device Manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ runtime, which takes administrator rights. Uninstalling leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds cuDNN %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --cudnn-archive, and gpusetup fetches one that suits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds cuDNN %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --cudnn, or give the other file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in %1 tells which CUDA it is for. Make sure that it is for CUDA %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has cuDNN&apos;s libraries but not its headers: programs can run with it, but not be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the Python packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of files lacks a part of its plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Visual C++ runtime was not installed. %1 The framework needs it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying cuDNN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing the Python packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the way, and gpusetup did not put it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it away, or choose another folder with --venv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putting everything in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checks were cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run them with: gpusetup verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with: gpusetup install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no install called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the toolkit in %1, which %2 uses too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall %1, which was added to that toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the files that gpusetup put into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back the files that they replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the virtual environment %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch new shells to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take gpusetup&apos;s settings out of the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the file again with this gpusetup, and don&apos;t edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, compute capability %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be cards that need different plans: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full name, or the PCI id, as in --gpu %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is %1, so it can&apos;t be prepared as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run gpusetup on that computer, or only look at the plan with gpusetup plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no CUDA toolkit in %1 to add cuDNN to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the folder that holds its bin and include folders; gpusetup detect lists those that it finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to the system&apos;s package manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cuDNN with the package manager, or let gpusetup install a whole toolkit beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--driver-package is for changing the driver on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cudnn none and --cudnn-archive contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN goes into a toolkit, and --cuda none installs no toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder of one that is already there with --prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1 holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can&apos;t be made, because %2 is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on a disk that may not run programs (noexec).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup can&apos;t download any part of this plan (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request leaves nothing to install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out one of the options set to &quot;none&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to install. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To prepare for a card that is not here yet, name it with --gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder with --prefix, or run gpusetup as administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc can&apos;t work from %1, because of these characters in the path: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder without them with --prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder with --venv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds &quot;%2&quot;, so it can&apos;t be put on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit, the virtual environment and gpusetup&apos;s own folders must lie apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --prefix and --venv folders of their own, side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point XDG_CACHE_HOME at another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough space for %1: about %2 are needed on its disk, and %3 are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or choose folders on another disk with --prefix and --venv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to the install %2, which has other versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder with %1, or first run: gpusetup uninstall %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add only cuDNN to a toolkit, give --cuda none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds other files, which gpusetup won&apos;t overwrite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would have to be made anew, but has packages that you added: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder with --venv, or first run: gpusetup uninstall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc accepts none of the compilers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python of %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the same install again, which makes the environment anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put into %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no valid signature of %2, and was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again from its maker, and check the computer&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installer of %1 failed with code 0x%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the computer and try again, or run that installer yourself to see more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source lacks part of the first plan (%1), so this one uses what it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The source &quot;%2&quot; has the same files, and is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have uv %2, which installs the Python packages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an index that mirrors PyPI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching Python %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cuDNN that is in %1 aside; uninstalling brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put CUDA %1 into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put CUDA %1 into %2, in place of what gpusetup put there before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the headers and libraries of %1 into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch Python %1 into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the virtual environment %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the virtual environment %1 anew, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set CUDA_PATH and CUDNN, and put %1 on Path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1 and its twin for fish, which set %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one line to %1, which loads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an entry to Installed apps, and a GPU terminal to the Start menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left to you: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual C++ runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to download; about %1 on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to download; about %2 on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already installed as %2; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks: %1 passed, %2 failed, %3 skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart when it suits you. The checks go on at your next login, or with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Start menu has a terminal with everything ready:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a new terminal, and the compiler is there:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make new terminals use this toolkit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To work with %1, switch a terminal to its Python:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take it all back:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes administrator rights, and they were not granted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an administrator to run it, or install for yourself with --scope user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of gpusetup that has administrator rights ended without an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the same command again: it first puts back what was left half done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The privileged step was refused: its &quot;%1&quot; is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no working NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL uses the Windows driver: change it in Windows, and never install one inside WSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container uses its host&apos;s driver: change it on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the driver takes administrator rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI has no cuDNN %1 for CUDA %2 that suits this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cuDNN %1 for CUDA %2 that suits this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is built for CUDA %3, so it does not go with a CUDA %4 toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPI has no complete toolkit for CUDA %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such CUDA toolkit is on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 needs a CUDA or a cuDNN that this GPU and driver can&apos;t run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 brings no CUDA or cuDNN of its own, so it needs both installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no build for it on this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the rocm build, .cuda() and .to(&quot;cuda&quot;) stay as they are, and use the AMD GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a tutorial has .cuda() or .to(&quot;cuda&quot;), write .to(&quot;%1&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZLUDA is no way round this: it has dropped Intel GPUs, and on AMD&apos;s it does not declare PyTorch or TensorFlow supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The xpu build needs Intel&apos;s current GPU driver, with Level Zero, which gpusetup does not install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rocm build needs Windows 11 and AMD&apos;s current Adrenalin driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rocm build needs the amdgpu kernel driver, and your user in the render and video groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD does not support this card officially. It runs with %1 in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch&apos;s %1 build runs on the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build comes from AMD&apos;s own index, which decides its version: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU in this computer runs the %1 build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is installed in its CPU build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upgrade from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>install %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (compute capability %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from your file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step by hand: %1 Get it from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 is kept: it runs everything in this plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 is newer than the catalog. Newer drivers run what older ones do, so this plan should hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver can&apos;t be updated from here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no working NVIDIA driver yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You asked for a newer driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 would hold %2 back too far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Driver %2 is the best that is really on offer for this computer, so the plan is made with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Branch %2 is the newest driver for this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To compile, nvcc needs a Visual Studio with C++ that CUDA %1 accepts, and there is none. Frameworks work without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc needs g++ to compile, and there is none. Install your distribution&apos;s g++ package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 accepts g++ up to %2, and this computer&apos;s is %3. Install g++-%2, and name it in NVCC_CCBIN or with nvcc&apos;s -ccbin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 is what you asked for, and it suits this GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 is the version that %2 is built with, so extensions compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 shares its major version with %2, and suits this GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 is the newest toolkit whose programs run on this GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver runs CUDA %1 programs, but can&apos;t compile their PTX. Build machine code for your GPU, as with nvcc -arch=sm_%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 is not in NVIDIA&apos;s download tree. Run its installer yourself, without its driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN comes from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 is what you asked for, and it is built for this CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 is the release that %2 brings with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 is the newest release on offer that suits the rest of this plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2 needs an NVIDIA login. Download it, then add it with: gpusetup install --cuda none --cudnn-archive FILE --prefix CUDA_DIR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the toolkit is there, add cuDNN with: gpusetup install --cuda none --cudnn %1 --prefix CUDA_DIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is what you asked for, and its %3 build runs on this GPU and driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is the newest release that suits this GPU, driver and request, in its %3 build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No build of %1 holds machine code for this GPU. The driver will compile its PTX instead, which makes the first start very slow, and may fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver is older than CUDA %1, but runs this build: they share a major version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later releases of TensorFlow use the GPU only in WSL2: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is not used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1 suits this build, and is fetched if the computer lacks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1 is already on this computer, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build is on no index with checksums. Install %1[%2]==%3 with pip&apos;s --find-links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is not in the catalog of %2. This plan is a guess for compute capability %3; a newer catalog (--catalog) may know better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No toolkit is installed: %1 brings the CUDA libraries that it runs on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a driver from branch %1 (--update-driver), the plan would be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With driver %1 kept (--keep-driver), the plan would be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closest: %1. For a newer release, give a newer catalog with --catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Jetson, whose driver, CUDA and cuDNN come together in JetPack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install JetPack, and NVIDIA&apos;s PyTorch for it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Windows, current releases of %1 use the GPU only in WSL2: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no versions named, the plan is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest request that works is %1, which gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No release in the catalog suits this system. Use a current 64-bit Linux with glibc, or Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version, as %2 needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give numbers with dots between them, or their beginning, or &quot;latest&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an NVIDIA driver version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a version such as 550.54.14, a branch such as 550, or &quot;none&quot;. The &quot;CUDA Version&quot; that nvidia-smi shows is something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is set aside for a virtual machine (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not passed into this container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is older than CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one plan serves it together with the %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 can&apos;t compile for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card, and none in this computer can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card, and this computer has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL sees a card only once NVIDIA&apos;s driver is installed in Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU can&apos;t be used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 build was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 build does not use CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That release was never built for CUDA %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs driver %2 or newer, and the driver would be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is older than every driver that gpusetup knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 needs CUDA %2 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist for this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can&apos;t compile for the %2 (compute capability %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with CUDA %2 does not support the %3 (compute capability %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs glibc, and this system has musl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs glibc %2 or newer, and this system has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brings its own cuDNN. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 build for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not go with %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists for Python %2 to %3, not for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no code for this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version in &quot;%1&quot; is not a final release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a released version, or leave the version out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text names none of torch, tensorflow, jax and CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the tutorial&apos;s whole install command, or the path of its requirements file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to %1: give that file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tutorial uses a nightly build; gpusetup installs a released one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the tutorial&apos;s other packages with pip afterwards: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on a disk that can&apos;t hold symbolic links, which CUDA needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder on a Linux file system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it could not be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crashed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gave no answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ended with code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file&apos;s name and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this is the file you meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space on it, or choose a folder on another disk, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup may not use %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its permissions, choose another folder, or run gpusetup as administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path and the disk, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding CUDA to Visual Studio&apos;s project system takes administrator rights. CMake works without: give it -T cuda=%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use by a running program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the programs that use CUDA or this Python, such as notebooks and editors, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a symbolic link, which no download for Windows holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the one for Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s NVIDIA driver is not passed into this container. Start it with the NVIDIA Container Toolkit, as in: docker run --gpus all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module is running, but the driver&apos;s libraries are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the file on that computer with: gpusetup detect --json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not describe a computer: &quot;%2&quot; is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA GPU is switched off, as in a laptop&apos;s Eco mode. Choose Standard or Hybrid mode in the laptop maker&apos;s app.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is disabled. Enable it in Device Manager, under Display adapters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows has stopped the GPU (Code %1). Restart; if that doesn&apos;t help, install its driver again and check its power cables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This user may not use the NVIDIA driver. Joining the group that owns its device files, often &quot;video&quot;, mends that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver libraries are installed, but the driver is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running NVIDIA driver and its libraries are at different versions. A restart usually mends that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver does not work: NVML reports error %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver does not work: when asked, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uv&apos;s list of packages could not be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the catalog that came with gpusetup, which names a uv that it is tested with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The server&apos;s certificate is not trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a proxy inspects HTTPS, add its certificate to the system&apos;s trust store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A server could not be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection and the proxy. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uv says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no Python %1, and it could not be fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python comes from github.com. Install it yourself, or choose one that is here with --python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python packages could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another version, or another --index-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or choose another Python with --python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual environment could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or choose another folder with --venv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component of the CUDA toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: default, all, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 for this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another version or source, or leave it out of --components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is neither a folder nor a URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a folder that exists, or an address that starts with https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is not an HTTPS address, so its checksums could be changed on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use https://, a folder, or a server on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another source, or ask whoever keeps this one to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives an unusable address or size for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives no SHA-256 for %2, so it can&apos;t be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 %3 in the %4 build for this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another version with --torch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is a mirror, copy the manifest from NVIDIA again. Otherwise try another source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2 an unsafe path, which could lead out of the download tree: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cuDNN for CUDA %2 on this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 %3 for this system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the index&apos;s address, or choose another version or source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 is cut short (truncated) or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a saved web page (HTML), probably NVIDIA&apos;s login page, and no archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in at developer.nvidia.com in a browser, and download the file there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty: its download is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a Windows installer, not an archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download cuDNN as a tarball or a zip, for this computer&apos;s system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an archive that gpusetup can open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give cuDNN as tar.xz, tgz, zip, .deb or an unpacked folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is past the limit of %1 archives nested in one another, or %2 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short (truncated) or damaged: its download is probably incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 is over the limit of %2, which no real one is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was installed. Get the archive from NVIDIA again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a path that leads outside the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has control characters in its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a name that this system reserves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a device or a pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a link that leads outside the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a hard link to a file that is not in the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would replace a folder or write through a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archive was refused as unsafe: its entry &quot;%1&quot; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was installed. Get the archive from NVIDIA again, and tell whoever gave you this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is used as a folder, but is a file or a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds far more than a cuDNN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the folder that the download unpacked to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cuDNN for %2, and this computer runs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the one for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no cuDNN library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give cuDNN&apos;s tarball or its local repository package, not the -dev or samples package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cuDNN for CUDA %2, and the toolkit is CUDA %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the one for CUDA %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cuDNN for the CPU architecture %2, and this computer is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in %1 tells which cuDNN it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the download as it came from NVIDIA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuBLAS on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 starts with the next restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 was installed, and %2 is loaded. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost its permissions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the package %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %n files, links and folders are as recorded.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not as recorded (%1): %2. gpusetup doctor --fix restores them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment has version %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment has a build for %1, not for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A companion package does not work with it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built for CUDA %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no code for compute capability %1, only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 imports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds code for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads cuDNN %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss did not fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>In %n training steps the loss fell from %1 to %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: training gives other losses than on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n training steps agree with the CPU.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This is the CPU build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framework finds no GPU. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no NVIDIA GPU with a working driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s CUDA library (libcuda) is not installed, so nothing can run on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver sees a GPU, but CUDA does not start on it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver has not been changed to branch %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU in this computer is of the kind that the install was planned for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This library is not in the toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: all %n values agree with the CPU.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>nvcc built a program, but its kernel failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc built a program, but it loaded cuDNN %1 in place of %2. Look for another cuDNN on the library path (LD_LIBRARY_PATH).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc built a program, and it ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc built a program, and it ran with cuDNN %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kernel gave the right result on each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This toolkit has no nvcc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler, and there is none. Install %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc could not build a program: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc built a program, but it did not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new driver starts with the next restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a program with nvcc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training a small network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The install is still there. Mend the cause and run gpusetup verify, or take it back with gpusetup uninstall.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Uninstall</name>
    <message>
        <source>Uninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstalling %1 will</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Uninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual environment has gained packages since the install: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the virtual environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstalling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ChoicePage</name>
    <message>
        <source>What to install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you are not sure, keep the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop your download here, or leave empty to fetch it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tutorial&apos;s install command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool&amp;kit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN &amp;file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch, and for an NVIDIA card also CUDA and cuDNN, so that you can compile GPU code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;PyTorch only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough to train and run models, and a smaller download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a &amp;tutorial asks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste its pip, uv or conda line, or its requirements. It is read, never run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c&amp;uDNN for a toolkit that I already have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older cuDNN is moved aside, and comes back if you uninstall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;stom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the framework, the versions, the folders and the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose on the next page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the tutorial&apos;s command above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the toolkit&apos;s folder above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ComputerPage</name>
    <message>
        <source>Your computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What gpusetup found here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card, and none was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install PyTorch for the hardware that is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prepare for an NVIDIA card that comes later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or type a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ard:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;driver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at this computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compute capability is the card&apos;s generation, which decides what can run on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan will be for the computer that the command line describes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::CustomPage</name>
    <message>
        <source>Custom install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions that can&apos;t work here are greyed out, with the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolkit &amp;parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it unless it holds things back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan for the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framework:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its version:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All users (takes administrator rights)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make CUDA available in new terminals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when no framework brings its own CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install for:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA directory:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python environment:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the library path:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever downloads least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s download tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s packages on PyPI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None; a folder or an https:// address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None; a download of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA and cuDNN from:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror of NVIDIA&apos;s tree:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python package index:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler and the libraries for machine learning are always installed. Add:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::DoctorPage</name>
    <message>
        <source>Check and repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is changed unless you ask for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Python to examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste an error message or a log here, and it is explained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at this computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Problems found: %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three CUDA versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not look like a fault of the GPU set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs to files that gpusetup did not put there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::FirstStepsPanel</name>
    <message>
        <source>Open a ready &amp;terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a first training &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Python&apos;s path for an editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Jupyter kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebooks can now choose the kernel &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as answer file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as answer file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To repeat this install, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teaching a small network to read digits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU was %1 times as fast as the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran on the CPU alone, since there is no GPU that works.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::LicencesPage</name>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The software that is about to be installed comes under these terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each part&apos;s own licence is put into the &quot;licenses&quot; folder of the CUDA directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing new is installed, so there is nothing to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accept and install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::LossPlot</name>
    <message>
        <source>The loss, which is how wrong the network still is, at each training step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 images a second; %3% read correctly</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ManagePage</name>
    <message>
        <source>There is nothing to repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals now use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals use the active one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make &amp;active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Uninstall…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpusetup has installed nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the downloads (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::PathField</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ProgressPage</name>
    <message>
        <source>Installing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cancel, the computer stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::RequestPage</name>
    <message>
        <source>Take the nearest that &amp;works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get: %1, with driver %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can&apos;t work. %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ResultPage</name>
    <message>
        <source>The checks, and how to start by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The install failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some changes have yet to be put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed, but a check failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start gpusetup again and choose &quot;Check and repair&quot; to find out why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart when it suits you. The checks go on at your next login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some checks could not run on this computer; each says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every check passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left to you</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change to this computer, and every reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up the exact files and their sizes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep driver %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Update it to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: it is all there, and will only be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why these versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The versions are from the catalog of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::SetupWizard</name>
    <message>
        <source>GPU Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the install?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::StackPicture</name>
    <message>
        <source>The stack, from the framework down to the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will be installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a check failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed, some checks skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checked after the restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checks skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::StepList</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check and repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::VersionBox</name>
    <message>
        <source>Best for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gpusetup::wizard::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This wizard gets your graphics card ready for machine learning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks versions that fit each other and your card, shows every change first, and proves that it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check and repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds out why a set-up does not work, whoever made it, and explains error messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manage installs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between what gpusetup has installed, or take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics card&apos;s chip, which computes many things at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets programs use the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler and libraries for computing on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast building blocks for neural networks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you write your programs with, in Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
