# sightline_add_shaders(TARGET FILE...) builds files written over sightline/lanes.h once for each instruction set, and
# adds them to TARGET. The engine builds its own kernel this way.
function(sightline_add_shaders target)
    set(widths 1 4)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
        list(APPEND widths 8 16)
        target_compile_definitions(${target} PRIVATE SL_X86_KERNELS)
    endif()
    foreach(lanes ${widths})
        _sightline_add_lanes(${target} ${lanes} ${ARGN})
    endforeach()
endfunction()

# Builds the files for one number of lanes. It is not public.
function(_sightline_add_lanes target lanes)
    # The engine asks the processor for each of these features before it runs a build that uses them.
    set(flags_8 -mavx2 -mbmi2)
    set(flags_16 ${flags_8} -mavx512f -mavx512bw -mavx512dq -mavx512vl)

    set(part ${target}_${lanes}_lanes)
    if(NOT TARGET ${part})
        add_library(${part} OBJECT)
        target_include_directories(${part} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
        target_compile_definitions(${part} PRIVATE SL_LANES=${lanes} $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
        # At -O2, GCC leaves the short loops over edges and corners rolled, and a frame takes a third longer.
        # With AVX2, unrolling more than -O3 does or scheduling earlier gains nothing.
        target_compile_options(${part} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3> -ffp-contract=off ${flags_${lanes}})
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${part}>)
    endif()
    target_sources(${part} PRIVATE ${ARGN})
endfunction()
