find_package(cmocka CONFIG QUIET)
if(NOT cmocka_FOUND)
    message(STATUS "cmocka is not installed, so the tests are left out")
    return()
endif()
find_package(SDL2 REQUIRED)

string(COMPARE NOTEQUAL "${SIGHTLINE_SANITIZE}" "" sanitized)
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(test_support PUBLIC sightline_game ${CMOCKA_LIBRARIES} SDL2::SDL2)
target_compile_definitions(test_support PUBLIC PROGRAM="$<TARGET_FILE:sightline>" SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               SANITIZED=$<BOOL:${sanitized}> IMPORTER=$<TARGET_EXISTS:import_libraries>)

# Each test_NAME.c is a program and a test.
file(GLOB tests CONFIGURE_DEPENDS engine/test_*.c game/test_*.c editor/test_*.c import/test_*.c)
if(NOT TARGET import_libraries)
    list(FILTER tests EXCLUDE REGEX "/import/test_[a-z_]*\\.c$")
endif()
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(${name} sightline)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

sightline_add_shaders(test_shader support/shaders/sample.c)
add_library(shim MODULE support/shim/shim.c)
target_include_directories(shim PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(shim PRIVATE -fno-sanitize=all)
target_link_options(shim PRIVATE -fno-sanitize=all)
target_link_libraries(shim PRIVATE m ${CMAKE_DL_LIBS})
target_compile_definitions(test_support PUBLIC SHIM="$<TARGET_FILE:shim>")
add_dependencies(test_support shim)

# A test that includes support/faults.h has these calls sent through the wrappers there.
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    file(STRINGS ${source} includes_wrappers REGEX "^#include \"support/faults\\.h\"")
    if(includes_wrappers)
        foreach(call malloc calloc realloc strdup write fsync rename)
            target_link_options(${name} PRIVATE LINKER:--wrap=${call})
        endforeach()
    endif()
endforeach()

# It builds the project afresh, so sanitizers add nothing to it.
if(NOT SIGHTLINE_SANITIZE)
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/install.sh)
    set_tests_properties(install PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77)
endif()

add_subdirectory(tools/bench)
add_subdirectory(tools/fuzz)

add_subdirectory(tools/recorder)

# processors/run builds this for Arm; here it is only so that the linter knows how.
add_library(one_thread OBJECT EXCLUDE_FROM_ALL tools/processors/one_thread.c)
target_link_libraries(one_thread PRIVATE test_support)
