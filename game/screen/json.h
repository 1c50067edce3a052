// The JSON that the commands print, on standard output.
#pragma once

#include <sightline/pick.h>

void json_print_vector(sl_vec3 vector);
void json_print_hit(const sl_scene *scene, const sl_hit *hit);

// The names that JSON has for the engine's enums: "block", "+z" and so on. Labels in windows use them too.
const char *json_kind_name(sl_kind kind);
const char *json_face_name(sl_face face);
const char *json_verdict_name(sl_verdict verdict);
const char *json_simd_name(sl_simd simd);
