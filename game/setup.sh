# shellcheck shell=bash disable=SC2034
# What game/run, tests/run and .ci/run share. It talks on stderr, so that the program's output stays clean.

# The last four are for the Tiled importer.
GAME_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libstb-dev libexpat1-dev libcjson-dev zlib1g-dev libzstd-dev)
TEST_PACKAGES=(libcmocka-dev xvfb xdotool jwm imagemagick locales git dpkg-dev file)
PEER_PACKAGES=(libegl-dev libgl-dev libopengl-dev libegl-mesa0 libgl1-mesa-dri)

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's names. Where there is no apt, `build` names them if it fails.
needed=()
need_packages() {
    needed+=("$@")
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true # one stale source need not stop the rest
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
    installed_something=yes
}

# build FOLDER TARGET [CMAKE OPTIONS]. Quiet unless it fails.
build() {
    local log=$1/build.log
    mkdir -p "$1"
    [ -e "$log" ] || echo "Building; the first time takes a minute or two." >&2
    if ! {
        if [ $# -gt 2 ] || [ -n "${installed_something:-}" ] || [ ! -e "$1/CTestTestfile.cmake" ] || [ ! -x "$1/sightline" ]; then
            cmake -S "$project" -B "$1" "${@:3}"
        fi && cmake --build "$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)"
    } >"$log" 2>&1 </dev/null; then
        tail -n 60 "$log" >&2
        echo "The build failed; $log has all its output. It needs these packages, or your system's own:" >&2
        echo "  ${needed[*]}" >&2
        return 1
    fi
}

# Runs a command that uses sanitizers. Before Clang 18 they cannot start under newer kernels' address randomisation.
sanitized() {
    if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}
