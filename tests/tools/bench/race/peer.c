// The same frames from llvmpipe, given every fair advantage: hidden faces are left out, vertices stay in a buffer,
// chunks are culled and sorted near to far outside the timed part, and only cut-outs pay for `discard`.
#include "race.h"

#include <sightline/window.h>

#define GL_GLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <GL/glcorearb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 16, MOST_QUADS = 1 << 19, MOST_RUNS = 1 << 13 };

typedef struct vertex {
    float at[3], u, v, light;
} vertex;

// The faces of one chunk that point one way; or one sprite.
typedef struct run {
    sl_vec3 centre;
    int side, first, count;
    double depth;
} run;

struct peer {
    const course *course;
    vertex (*quads)[4];
    int quad_count, run_count;
    run runs[MOST_RUNS];
    GLuint programs[2], buffers[3], texture;
};

const char *peer_start(int threads)
{
    char count[16];
    snprintf(count, sizeof count, "%d", threads > 1 ? threads : 0); // 0 draws on the calling thread
    setenv("LP_NUM_THREADS", count, 1);
    setenv("EGL_PLATFORM", "surfaceless", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return NULL;
    EGLContext context = eglCreateContext(
        display, NULL, NULL, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE});
    if (!context || !eglMakeCurrent(display, NULL, NULL, context) ||
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe"))
        return NULL;
    GLuint framebuffer, array, targets[2];
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(2, targets);
    for (int depth = 0; depth < 2; depth++) {
        glBindRenderbuffer(GL_RENDERBUFFER, targets[depth]);
        glRenderbufferStorage(GL_RENDERBUFFER, depth ? GL_DEPTH_COMPONENT32F : GL_RGBA8, WIDTH, HEIGHT);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  targets[depth]);
    }
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glViewport(0, 0, WIDTH, HEIGHT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    return (const char *)glGetString(GL_VERSION);
}

static GLuint make_program(const sl_atmosphere *air, bool cut_out)
{
    char fragment[1024];
    snprintf(fragment, sizeof fragment,
             "#version 330 core\nuniform sampler2D sheet; in vec3 place; flat in float lit; out vec4 pixel;\n"
             "void main() { vec4 t = texture(sheet, place.xy); %s\n"
             "pixel = vec4(mix(t.rgb * lit, vec3(%d, %d, %d) / 255.0, clamp((place.z - %f) * %.9f, 0.0, 1.0)), 1); }",
             cut_out ? "if (t.a < 0.5) discard;" : "", air->sky >> 16 & 255, air->sky >> 8 & 255, air->sky & 255,
             air->fog_start, 1 / (air->fog_end - air->fog_start));
    const char *sources[] = {"#version 330 core\nlayout(location = 0) in vec3 at; layout(location = 1) in vec3 extra;\n"
                             "uniform mat4 matrix; uniform vec3 eye; out vec3 place; flat out float lit;\n"
                             "void main() { gl_Position = matrix * vec4(at - eye, 1); place = vec3(extra.xy, "
                             "gl_Position.w); lit = extra.z; }",
                             fragment};
    const GLuint program = glCreateProgram();
    for (int stage = 0; stage < 2; stage++) {
        const GLuint shader = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &sources[stage], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

static void make_quad(vertex quad[4], sl_vec3 centre, sl_vec3 right, sl_vec3 up, sl_tile tile, float light)
{
    const sl_rect rect = course_tile_rect(tile);
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner == 1 || corner == 2, y = corner >= 2, inset = 1e-3; // keeps off the tile beside it
        const sl_vec3 at = sl_add(centre, sl_add(sl_scale(right, x - 0.5), sl_scale(up, y - 0.5)));
        quad[corner] = (vertex){{at.x, at.y, at.z},
                                (rect.x + inset + x * (rect.width - 2 * inset)) / SHEET_WIDTH,
                                (inset + (1 - y) * (rect.height - 2 * inset)) / SHEET_HEIGHT,
                                light};
    }
}

static sl_vec3 normal_of(int side)
{
    sl_vec3 normal = sl_vec(0, 0, 0);
    normal.on[side / 2] = side % 2 ? -1 : 1;
    return normal;
}

static void add_run(peer *p, int x0, int y0, int z0, int side)
{
    static const float lights[] = {0.7F, 0.7F, 1, 0.55F, 0.85F, 0.85F};
    const sl_vec3 normal = normal_of(side), up = side / 2 == SL_AXIS_Y ? sl_vec(0, 0, -normal.y) : sl_vec(0, 1, 0);
    const int first = p->quad_count;
    for (int at = 0; at < CHUNK * CHUNK * CHUNK; at++) {
        const int x = x0 + at % CHUNK, y = y0 + at / CHUNK % CHUNK, z = z0 + at / CHUNK / CHUNK;
        const sl_tile tile = course_cell(p->course, x, y, z);
        if (tile && !course_cell(p->course, x + (int)normal.x, y + (int)normal.y, z + (int)normal.z))
            make_quad(p->quads[p->quad_count++], sl_add(sl_vec(x + 0.5, y + 0.5, z + 0.5), sl_scale(normal, 0.5)),
                      sl_cross(up, normal), up, tile, lights[side]);
    }
    if (p->quad_count > first)
        p->runs[p->run_count++] =
            (run){sl_vec(x0 + CHUNK / 2.0, y0 + CHUNK / 2.0, z0 + CHUNK / 2.0), side, first, p->quad_count - first};
}

peer *peer_create(const course *c)
{
    peer *p = calloc(1, sizeof *p);
    p->course = c;
    p->quads = malloc(MOST_QUADS * sizeof *p->quads);
    for (int x = 0; x < c->size[0]; x += CHUNK)
        for (int y = 0; y < c->size[1]; y += CHUNK)
            for (int z = 0; z < c->size[2]; z += CHUNK)
                for (int side = 0; side < 6; side++)
                    add_run(p, x, y, z, side);
    GLuint *indices = malloc(MOST_QUADS * 6 * sizeof *indices);
    for (int at = 0; at < MOST_QUADS * 6; at++)
        indices[at] = at / 6 * 4 + (GLuint[]){0, 1, 2, 2, 3, 0}[at % 6];
    glGenBuffers(3, p->buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, p->buffers[2]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, MOST_QUADS * 6 * sizeof *indices, indices, GL_STATIC_DRAW);
    free(indices);
    glBindBuffer(GL_ARRAY_BUFFER, p->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, p->quad_count * (GLsizeiptr)sizeof *p->quads, p->quads, GL_STATIC_DRAW);
    glGenTextures(1, &p->texture);
    glBindTexture(GL_TEXTURE_2D, p->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SHEET_WIDTH, SHEET_HEIGHT, 0, GL_BGRA, GL_UNSIGNED_BYTE, c->sheet);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (int cut_out = 0; cut_out < 2; cut_out++)
        p->programs[cut_out] = make_program(&c->air, cut_out);
    return p;
}

void peer_destroy(peer *p)
{
    glDeleteBuffers(3, p->buffers);
    glDeleteTextures(1, &p->texture);
    free(p->quads);
    free(p);
}

static int by_depth(const void *a, const void *b)
{
    const double difference = ((const run *)a)->depth - ((const run *)b)->depth;
    return (difference > 0) - (difference < 0);
}

static bool may_be_seen(const run *r, const sl_camera *camera)
{
    unsigned outside = 31;
    for (int corner = 0; corner < 8; corner++) {
        const sl_vec3 offset =
            sl_scale(sl_vec(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1), CHUNK / 2.0);
        const sl_vec4 v = sl_mat4_apply(&camera->view_projection, sl_sub(sl_add(r->centre, offset), camera->eye));
        outside &= (v.x > v.w) | (v.x < -v.w) << 1 | (v.y > v.w) << 2 | (v.y < -v.w) << 3 | (v.z < -v.w) << 4;
    }
    return !outside && sl_dot(sl_sub(camera->eye, r->centre), normal_of(r->side)) > -CHUNK / 2.0;
}

static void upload_sprites(peer *p, const sl_camera *camera)
{
    const course *c = p->course;
    run *order = malloc((size_t)c->sprite_count * sizeof *order);
    for (int index = 0; index < c->sprite_count; index++)
        order[index] = (run){.first = index, .depth = -sl_dot(c->sprites[index].centre, camera->back)};
    qsort(order, (size_t)c->sprite_count, sizeof *order, by_depth);
    for (int at = 0; at < c->sprite_count; at++) {
        const sl_sprite *s = &c->sprites[order[at].first];
        const bool turns = s->facing == SL_FACING_CAMERA;
        make_quad(p->quads[at], s->centre, sl_scale(turns ? camera->right : sl_vec(1, 0, 0), s->width),
                  sl_scale(turns ? camera->up : sl_vec(0, 1, 0), s->height), s->tile, 1);
    }
    glBindBuffer(GL_ARRAY_BUFFER, p->buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, c->sprite_count * (GLsizeiptr)sizeof *p->quads, p->quads, GL_STREAM_DRAW);
    free(order);
}

// OpenGL takes offsets into its buffers as pointers.
static const void *offset_of(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static void use(const peer *p, int cut_out, const sl_camera *camera)
{
    float matrix[16];
    for (int at = 0; at < 16; at++)
        matrix[at] = camera->view_projection.m[at / 4][at % 4];
    glUseProgram(p->programs[cut_out]);
    glUniformMatrix4fv(glGetUniformLocation(p->programs[cut_out], "matrix"), 1, GL_FALSE, matrix);
    glUniform3f(glGetUniformLocation(p->programs[cut_out], "eye"), camera->eye.x, camera->eye.y, camera->eye.z);
    glBindBuffer(GL_ARRAY_BUFFER, p->buffers[cut_out]);
    for (GLuint slot = 0; slot < 2; slot++) {
        glEnableVertexAttribArray(slot);
        glVertexAttribPointer(slot, 3, GL_FLOAT, GL_FALSE, sizeof(vertex), offset_of(slot * 3 * sizeof(float)));
    }
    (cut_out ? glDisable : glEnable)(GL_CULL_FACE);
}

double peer_milliseconds(peer *p, const sl_camera *camera)
{
    static GLsizei counts[MOST_RUNS];
    static const void *firsts[MOST_RUNS];
    int chosen = 0;
    for (int at = 0; at < p->run_count; at++)
        p->runs[at].depth = sl_length(sl_sub(p->runs[at].centre, camera->eye));
    qsort(p->runs, (size_t)p->run_count, sizeof *p->runs, by_depth);
    for (const run *r = p->runs; r < p->runs + p->run_count; r++)
        if (may_be_seen(r, camera)) {
            counts[chosen] = r->count * 6;
            firsts[chosen++] = offset_of((size_t)r->first * 6 * sizeof(GLuint));
        }
    upload_sprites(p, camera);

    const sl_color sky = p->course->air.sky;
    const double start = sl_clock_now();
    glClearColor((sky >> 16 & 255) / 255.0F, (sky >> 8 & 255) / 255.0F, (sky & 255) / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use(p, 0, camera);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, firsts, chosen);
    use(p, 1, camera);
    glDrawElements(GL_TRIANGLES, p->course->sprite_count * 6, GL_UNSIGNED_INT, NULL);
    glFinish();
    return (sl_clock_now() - start) * 1e3;
}

// Within 3 of 255 in every channel, in the frame last drawn.
double peer_share_alike(sl_image ours)
{
    static sl_color theirs[HEIGHT][WIDTH];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_BYTE, theirs);
    int alike = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        const sl_color a = ours.pixels[at], b = theirs[HEIGHT - 1 - at / WIDTH][at % WIDTH];
        bool close = true;
        for (int shift = 0; shift < 24; shift += 8)
            close &= abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) <= 3;
        alike += close;
    }
    return (double)alike / (WIDTH * HEIGHT);
}
