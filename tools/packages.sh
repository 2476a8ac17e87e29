# shellcheck shell=bash
# What ./dev and .ci/run share.

dev_cache=${XDG_CACHE_HOME:-$HOME/.cache}/gpusetup-dev
export dev_cache

# Installs those of these Debian packages that are missing. Elsewhere, CMake names what it can't find.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${db:Status-Abbrev}\n' "$package" 2>/dev/null | grep -q '^ii' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    mkdir -p "$dev_cache"
    (
        flock 9 # CI runs two of these at once
        # One unreachable repository of someone else's is no reason to stop.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
    ) >&2 9>"$dev_cache/apt.lock"
}

# debian_sources FOLDER ARGUMENT...: apt-get source, with a private source list that is derived from the system's.
debian_sources() {
    local folder=$1 own=$dev_cache/apt-sources
    shift
    mkdir -p "$folder" "$own/lists/partial" "$own/none"
    # shellcheck disable=SC2016 # these are apt's placeholders
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' 'Origin: Debian' |
        awk '$3 == "main" { print "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]", $0 }' |
        sort -u >"$own/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$own/sources.list" -o "Dir::Etc::SourceParts=$own/none"
        -o "Dir::State::Lists=$own/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$folder" && "${apt[@]}" source "$@" >/dev/null)
}
