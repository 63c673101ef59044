#!/usr/bin/env bash
# The packages that Quarters needs, by their Debian and Ubuntu names, and how to get them. Sourced.

# shellcheck disable=SC2034 # The scripts that source this one use the lists.
build_packages=(
    g++ cmake ninja-build ccache
    qt6-base-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev fonts-dejavu-core
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libsdl2-dev libx11-dev libxcb1-dev libxkbcommon-dev nlohmann-json3-dev doctest-dev librapidcheck-dev iproute2
)
# Debian 12 and 13 both have clang 19. One version, because each formats and warns a little differently.
# shellcheck disable=SC2034
check_packages=(
    git python3 pyflakes3 shellcheck clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev
    dpkg-dev file lintian desktop-file-utils appstream mandoc shared-mime-info libglib2.0-bin
)

# Installs those of the named packages that are missing, and says which.
ensure_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        cat >&2 <<END
This is not Debian or Ubuntu, so nothing is installed for you. Quarters needs a C++20 compiler,
CMake 3.22, Ninja, Qt 6.4 (Widgets, Network, Concurrent, Sql with SQLite, Test, Linguist tools),
SDL2, nlohmann-json, doctest and RapidCheck. In Debian's names: $*
END
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may be had from the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
