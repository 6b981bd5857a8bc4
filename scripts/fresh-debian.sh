# shellcheck shell=bash
# A throwaway Debian 12 with nothing added, for test-fresh and test-packages. It needs root.
# The first use runs debootstrap into $FRESH_BASE; each use works on a copy of that.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
base=${FRESH_BASE:-$root/build-fresh/base}

stop() {
    echo "FAILED: $*" >&2
    exit 1
}

step() {
    printf '\n== %s\n' "$1"
}

# The first Debian archive that this machine's own apt reads.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}

make_base() {
    [[ ! -d $base ]] || return 0
    step "debootstrap, into $base"
    "$root/scripts/install-packages" debootstrap
    local mirror
    mirror=$(debian_mirror)
    [[ $mirror ]] || stop "apt lists no Debian archive; run apt-get update"
    # Under another name until it is whole, so that a run that was cut off is never reused.
    rm -rf --one-file-system "$base.partial"
    mkdir -p "$base.partial"
    unshare --mount debootstrap --variant=minbase bookworm "$base.partial" "$mirror" >/dev/null
    rm -f "$base.partial"/var/cache/apt/archives/*.deb
    mv "$base.partial" "$base"
}

# Leaves its path in $system. The caller's exit trap calls discard_system.
make_system() {
    ((EUID == 0)) || stop "a chroot needs root"
    make_base
    system=$(mktemp -d "$base.copy-XXXXXX")
    cp -a "$base/." "$system"
    cp -L /etc/resolv.conf /etc/hosts "$system/etc/"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throwaway"
    echo 'Dpkg::Use-Pty "false";' >"$system/etc/apt/apt.conf.d/throwaway"
}

discard_system() {
    [[ ! ${system:-} ]] || rm -rf --one-file-system "$system"
}

# Runs a command as the system's root. Its mounts and its processes end with it.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --pid --kill-child --mount bash -c \
        'mount -t proc proc "$0/proc" && mount -t devpts devpts "$0/dev/pts" &&
        exec chroot "$0" "$@"' "$system" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

apt_inside() {
    inside apt-get -y -qq --no-install-recommends "$@" >/dev/null
}
