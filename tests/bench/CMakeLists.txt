# Each NAME.c here is a program, bench_NAME. They are built with the tests, but no test is timed.
file(GLOB benches CONFIGURE_DEPENDS *.c)
foreach(source ${benches})
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE sightline_game)
endforeach()
