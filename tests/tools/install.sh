#!/usr/bin/env bash
# Installs from a clone into a prefix, deletes the clone, and uses the result in every way that the manual offers.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
if [ ! -e "$source/.git" ]; then
    echo "skipped: this test clones the project, and this is not a git checkout"
    exit 77
fi
work=$(mktemp -d)
started=()
finish() {
    [ ${#started[@]} = 0 ] || kill "${started[@]}" 2>/dev/null || true
    rm -rf "$work"
}
trap finish EXIT
cd "$work"
prefix="$work/a-prefix"
export HOME=$work SDL_AUDIODRIVER=dummy
unset SIGHTLINE_DATA XDG_DATA_HOME WAYLAND_DISPLAY SDL_VIDEODRIVER
git config --global safe.directory '*'

build() { # SOURCE BUILD [OPTIONS]
    cmake -S "$1" -B "$2" "${@:3}" >/dev/null
    cmake --build "$2" --parallel "$(nproc)" >/dev/null
}

# Clicks in a program's window until it prints a line that matches, and then asks it to quit.
click_until() { # PATTERN X Y PROGRAM [ARGUMENTS]
    "${@:4}" >clicks.txt &
    local program=$! window
    started+=("$program")
    for _ in $(seq 300); do
        window=$(xdotool search --onlyvisible --pid "$program" | head -1) || true
        [ -z "$window" ] || xdotool mousemove --window "$window" "$2" "$3" click 1 || true
        ! grep -q "$1" clicks.txt || break
        sleep 0.1
    done
    kill "$program"
    wait "$program"
    unset 'started[-1]'
    grep -q "$1" clicks.txt
}

echo "install, and a Debian package"
git clone --quiet "$source" clone
build clone clone/build -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_cmocka=ON
cmake --install clone/build --prefix "$prefix" >/dev/null
if command -v dpkg-deb >/dev/null; then
    (cd clone/build && cpack >/dev/null)
    dpkg-deb --contents clone/build/sightline_*.deb >contents.txt
    grep -q 'usr/bin/sightline$' contents.txt
    grep -q 'usr/share/sightline/levels/.*level$' contents.txt
    dpkg-deb --field clone/build/sightline_*.deb Depends | grep -q libsdl2
fi
rm -rf clone

mkfifo display
Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset >display 2>/dev/null &
started+=($!)
read -r number <display
export DISPLAY=:$number

echo "the installed program"
for replay in "$prefix"/share/sightline/replays/*.replay; do
    "$prefix/bin/sightline" replay "$prefix/share/sightline/levels/$(basename "$replay" .replay).level" "$replay" --json |
        grep -q '"won"'
done
click_until ready 5 5 "$prefix/bin/sightline" --trace

echo "the examples, by find_package"
examples=$prefix/share/doc/sightline/examples
build "$examples" examples -DCMAKE_PREFIX_PATH="$prefix"
(cd examples && ./frame | grep -q 'sand at' && ./shader && test -s frame.png && test -s shader.png)
click_until '^triangle' 430 240 examples/spinner
click_until '^removed' 480 440 examples/platformer examples/steps.level

echo "by pkg-config"
read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name sightline.pc)") pkg-config --cflags --libs sightline)
cc "$examples/frame.c" "${flags[@]}" -o frame
./frame by-pkg-config.png >/dev/null
cmp by-pkg-config.png examples/frame.png

echo "by FetchContent, which ends in add_subdirectory"
mkdir fetcher
cat >fetcher/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(fetcher C)
include(FetchContent)
FetchContent_Declare(sightline GIT_REPOSITORY "file://$source" GIT_TAG $(git -C "$source" rev-parse HEAD))
FetchContent_MakeAvailable(sightline)
add_subdirectory("$examples" examples)
END
build fetcher fetched
(cd fetched/examples && ./shader)
cmp fetched/examples/shader.png examples/shader.png
