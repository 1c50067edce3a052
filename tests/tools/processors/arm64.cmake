# A toolchain file for 64-bit Arm Linux. `run` unpacks Debian's arm64 SDL2 and gives its place as SDL2_DIR.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)

# The libraries that SDL itself uses are found when the program starts, so the linker need not see them.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--allow-shlib-undefined)
