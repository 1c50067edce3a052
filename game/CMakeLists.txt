# All but main(), so that the tests can drive the game.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/cli/main.c)
if(NOT TARGET import_libraries)
    # Without the importer's libraries only load.c is built, which loads levels and refuses maps.
    file(GLOB_RECURSE importer import/*.c)
    list(REMOVE_ITEM sources ${importer})
    list(APPEND sources import/load.c)
endif()
add_library(sightline_game STATIC ${sources})
# Beside the public headers, the game shares some of the engine's plumbing; docs/architecture.md says which.
target_include_directories(sightline_game PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(sightline_game PUBLIC sightline::engine)
target_compile_definitions(sightline_game PUBLIC SIGHTLINE_VERSION="${PROJECT_VERSION}"
                           PRIVATE SIGHTLINE_SOURCE_DATA="${PROJECT_SOURCE_DIR}/data")
if(TARGET import_libraries)
    target_link_libraries(sightline_game PUBLIC import_libraries)
endif()

add_executable(sightline cli/main.c)
target_link_libraries(sightline PRIVATE sightline_game)
set_target_properties(sightline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
