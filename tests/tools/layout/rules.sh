# shellcheck shell=bash disable=SC2034
# The layout that `run` holds the source to. docs/architecture.md explains it.

# Each room, and the rooms right below it. A file may include headers of its own room and of any room that these arrows
# lead to. A folder that is not listed is part of the room that it lies in.
declare -A ARROWS=(
    [game/cli]="game/menu game/editor"
    [game/menu]="game/screen"
    [game/editor]="game/editor/ui"
    [game/editor/ui]="game/editor/tools"
    [game/editor/tools]="game/editor/model"
    [game/editor/model]="game/screen"
    [game/screen]="game/story"
    [game/story]="game/import game/sound"
    [game/import]="game/play"
    [game/sound]="game/play"
    [game/play]="engine/include"

    [engine/examples]="engine/include"
    [engine/loop]="engine/pick"
    [engine/pick]="engine/render"
    [engine/render]="engine/raster"
    [engine/level]="engine/scene"
    [engine/motion]="engine/scene"
    [engine/raster]="engine/scene"
    [engine/scene]="engine/platform"
    [engine/platform]="engine/math"
    [engine/math]="engine/base"
    [engine/base]="engine/include"
    [engine/include]=""
)

# The game may include these of the engine's own headers, beside the public ones.
SHARED_WITH_GAME=(
    engine/level/leftovers.h
    engine/base/{array,map,string,text,warnings}.h
    engine/level/{physics,reader,scene_warnings,statement,writer}.h
    engine/pick/allowance.h
    engine/platform/{devices,files,folder_hold,image_codec,loop,paths,programs,system,task}.h
)

# The headers from outside the project that any file may include. The rest, such as SDL's and the operating system's,
# are for PLATFORM_ROOM alone.
PLATFORM_ROOM=engine/platform
PORTABLE_HEADERS=(
    {assert,ctype,errno,float,inttypes,limits,math,setjmp,string}.h
    std{align,arg,atomic,bool,def,int,io,lib,noreturn}.h
    stb_image.h stb_image_write.h stb_vorbis.h cjson/cJSON.h expat.h zlib.h zstd.h zstd_errors.h
)

# The files that may use a processor's own instructions, and what they look like.
INTRINSICS_FILES=(engine/include/sightline/intrinsics.h engine/raster/intrinsics.h)
INTRINSICS_PATTERN='\b_mm[0-9]*_|\b__m(mask)?[0-9]+|__builtin_ia32_|intrin\.h|arm_neon\.h|wasm_simd128\.h'

# No file in these rooms may include the window, even by way of another header.
WINDOWLESS_ROOMS=(engine/raster engine/render engine/pick)
WINDOW_HEADERS=(engine/include/sightline/window.h engine/platform/window.h)

# In this folder not only the folders but also the modules form no cycle. A module is x.c together with x.h.
ACYCLIC_MODULES=game/editor
