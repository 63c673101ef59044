#!/usr/bin/env bash
# The packages that Quarters needs, by their Debian and Ubuntu names, and how to get them. Sourced.

# shellcheck disable=SC2034 # The scripts that source this one use the lists.
build_packages=(
    g++ cmake ninja-build ccache
    qt6-base-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev fonts-dejavu-core
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libsdl2-dev libasound2-dev libx11-dev libxcb1-dev libxkbcommon-dev nlohmann-json3-dev zlib1g-dev
)
# shellcheck disable=SC2034
test_packages=(doctest-dev librapidcheck-dev iproute2 xvfb openbox xdotool xprintidle dbus-daemon shared-mime-info)
# shellcheck disable=SC2034
bundle_packages=(patchelf binutils xz-utils qmake6)
# Debian 12 and 13 both have clang 19. One version, because each formats and warns a little differently.
# shellcheck disable=SC2034
check_packages=(
    git python3 pyflakes3 shellcheck clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev
    dpkg-dev file lintian desktop-file-utils appstream mandoc libglib2.0-bin
)
oldest_qt=6.4

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# The version that is installed, or else the one that apt would install; nothing if apt knows of none.
version_on_offer() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null |
        awk '/^ *(Installed|Candidate): [0-9]/ && !found++ { print $2 }'
}

# Fails with the cause, and with what to do.
refuse_system() {
    cat >&2 <<END
$1 Nothing was installed.
Debian 12, Ubuntu 24.04 and their later releases have what Quarters needs. With a Qt $oldest_qt or later of your own:
    cmake -S . -B out -DBUILD_TESTING=OFF -DCMAKE_PREFIX_PATH=/path/to/qt && cmake --build out
END
    return 1
}

refuse_old_qt() {
    local version
    version=$(version_on_offer qt6-base-dev)
    [ -z "$version" ] || printf '%s\n' "$oldest_qt" "$version" | sort --version-sort --check=quiet ||
        refuse_system "This system offers Qt ${version%%[-+~]*}, and Quarters needs $oldest_qt or later."
}

refuse_unknown_packages() {
    local package unknown=()
    for package in "$@"; do
        [ -n "$(version_on_offer "$package")" ] || unknown+=("$package")
    done
    [ ${#unknown[@]} -eq 0 ] || refuse_system "This system's package sources do not offer: ${unknown[*]}."
}

# Installs those of the named packages that are missing, and says which; or none, if they would not do.
ensure_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        cat >&2 <<END
This is not Debian or Ubuntu, so nothing is installed for you. Quarters needs a C++20 compiler,
CMake 3.22, Ninja, Qt $oldest_qt (Widgets, Network, Concurrent, D-Bus, Sql with SQLite, Test, Linguist tools),
SDL2, zlib and nlohmann-json. In Debian's names: $*
END
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    refuse_old_qt || return # Before asking for a password.

    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Missing packages: ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may be had from the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    refuse_old_qt || return # A new system has had no lists until now.
    refuse_unknown_packages "${missing[@]}" || return
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
