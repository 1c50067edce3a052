# find_package(sightline) gives the target sightline::engine and the function sightline_add_shaders.
include(CMakeFindDependencyMacro)
find_dependency(SDL2)
include("${CMAKE_CURRENT_LIST_DIR}/sightlineTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SightlineShaders.cmake")
