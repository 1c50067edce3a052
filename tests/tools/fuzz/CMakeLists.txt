# One program for each folder of seeds. They link only in a build with Clang's fuzzer, which `run` makes.
file(GLOB kinds RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds seeds/*)
add_custom_target(fuzzers)
foreach(kind ${kinds})
    add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzz.c)
    target_compile_definitions(fuzz_${kind} PRIVATE FUZZ_KIND="${kind}")
    target_link_libraries(fuzz_${kind} PRIVATE sightline_game -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${kind})
endforeach()
