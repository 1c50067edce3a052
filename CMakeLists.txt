cmake_minimum_required(VERSION 3.18)
project(sightline VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
option(BUILD_TESTING "Build the tests, if cmocka is installed" ON)
option(SIGHTLINE_STRICT "Make strict warnings errors in the engine and the game" OFF)
set(SIGHTLINE_SANITIZE "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Structs here are made so that a field left out, and so zero, is the default.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno)
if(SIGHTLINE_SANITIZE)
    add_compile_options(-fsanitize=${SIGHTLINE_SANITIZE} -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=${SIGHTLINE_SANITIZE})
endif()

include(game/import/libraries.cmake)

# Before the strict warnings, which are for the source alone.
if(BUILD_TESTING AND EXISTS ${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt)
    enable_testing()
    add_subdirectory(tests)
endif()

if(SIGHTLINE_STRICT)
    add_compile_options(-Werror -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                        -Wdouble-promotion -Wcast-qual -Wwrite-strings -Wundef -Wformat-security)
endif()
add_subdirectory(engine)
add_subdirectory(game)
