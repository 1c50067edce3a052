// The JSON that the commands print, on standard output.
#pragma once

#include <sightline/pick.h>

void json_print_vector(sl_vec3 v);
void json_print_hit(const sl_scene *scene, const sl_hit *hit);

// As in JSON: "block", "+z" and so on.
const char *json_kind_name(sl_kind kind);
const char *json_face_name(sl_face face);
const char *json_verdict_name(sl_verdict verdict);
