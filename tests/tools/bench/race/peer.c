// The same frames from llvmpipe, given every fair advantage: hidden faces are left out, vertices stay in a buffer,
// chunks are culled and sorted near to far outside the timed part, and only cut-outs pay for `discard`.
#include "peer.h"

#include "peer_geometry.h"

#include "base/string.h"
#include "platform/clock.h"
#include "support/channels.h"

#define GL_GLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <GL/glcorearb.h>
#include <stddef.h>

enum { INDICES_PER_QUAD = 6 };

// Blocks and sprites are each drawn in a pass of their own.
typedef struct peer_pass {
    GLuint program;
    GLuint vertex_buffer;
} peer_pass;

struct peer_scene {
    const race_scene *source;
    block_geometry geometry;
    peer_pass blocks;
    peer_pass sprites;
    GLuint index_buffer;
    GLuint texture;

    // The batches of blocks to draw in this frame, as glMultiDrawElements takes them.
    GLsizei *index_counts;
    const void **index_offsets;
    int chosen_count;
};

// OpenGL takes offsets into its buffers as pointers.
static const void *buffer_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

// Starting

static void ask_for_llvmpipe(int threads)
{
    // With no threads of its own, it draws on the calling one.
    char own_threads[16];
    snprintf(own_threads, sizeof own_threads, "%d", threads > 1 ? threads : 0);
    setenv("LP_NUM_THREADS", own_threads, 1);
    setenv("EGL_PLATFORM", "surfaceless", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
}

static bool open_context(void)
{
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, NULL, NULL, version);
    if (!context || !eglMakeCurrent(display, NULL, NULL, context))
        return false;
    return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
}

static void attach_target(GLenum attachment, GLenum format)
{
    GLuint target;
    glGenRenderbuffers(1, &target);
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, format, WIDTH, HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, target);
}

const char *peer_start(int threads)
{
    ask_for_llvmpipe(threads);
    if (!open_context())
        return NULL;

    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach_target(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach_target(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
    glViewport(0, 0, WIDTH, HEIGHT);
    glEnable(GL_DEPTH_TEST);

    GLuint vertex_array;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    return (const char *)glGetString(GL_VERSION);
}

// Shaders

enum { POSITION_LOCATION = 0, SURFACE_LOCATION = 1 };

// `surface` is a vertex's u, v and light. `place` is its u, v and depth.
static const char VERTEX_SHADER[] = "#version 330 core\n"
                                    "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec3 surface;\n"
                                    "uniform mat4 matrix;\n"
                                    "uniform vec3 eye;\n"
                                    "out vec3 place;\n"
                                    "flat out float light;\n"
                                    "void main() {\n"
                                    "    gl_Position = matrix * vec4(position - eye, 1);\n"
                                    "    place = vec3(surface.xy, gl_Position.w);\n"
                                    "    light = surface.z;\n"
                                    "}\n";

// The sky and the fog are written into it as constants. `hole_test` is a statement, or nothing.
static sl_string fragment_shader(const sl_atmosphere *atmosphere, const char *hole_test)
{
    const int red = channel_of(atmosphere->sky, CHANNEL_RED);
    const int green = channel_of(atmosphere->sky, CHANNEL_GREEN);
    const int blue = channel_of(atmosphere->sky, CHANNEL_BLUE);
    const double fog_per_unit = 1 / (atmosphere->fog_end - atmosphere->fog_start);
    sl_string source = {0};
    sl_string_format(&source,
                     "#version 330 core\n"
                     "uniform sampler2D sheet;\n"
                     "in vec3 place;\n"
                     "flat in float light;\n"
                     "out vec4 pixel;\n"
                     "void main() {\n"
                     "    vec4 texel = texture(sheet, place.xy);\n"
                     "    %s\n"
                     "    vec3 sky = vec3(%d, %d, %d) / 255.0;\n"
                     "    float fog = clamp((place.z - %f) * %.9f, 0.0, 1.0);\n"
                     "    pixel = vec4(mix(texel.rgb * light, sky, fog), 1);\n"
                     "}\n",
                     hole_test, red, green, blue, atmosphere->fog_start, fog_per_unit);
    return source;
}

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static peer_pass create_pass(const sl_atmosphere *atmosphere, const char *hole_test)
{
    peer_pass pass = {.program = glCreateProgram()};
    sl_string fragment_source = fragment_shader(atmosphere, hole_test);
    attach_shader(pass.program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(pass.program, GL_FRAGMENT_SHADER, sl_string_text(&fragment_source));
    sl_string_free(&fragment_source);
    glLinkProgram(pass.program);
    glGenBuffers(1, &pass.vertex_buffer);
    return pass;
}

// A scene

static void upload_quads(const peer_pass *pass, const peer_quad *quads, int count, GLenum usage)
{
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *quads, quads, usage);
}

// Two triangles for each quad. Both passes use them.
static GLuint upload_indices(int quad_count)
{
    static const GLuint corners[INDICES_PER_QUAD] = {0, 1, 2, 2, 3, 0};
    const size_t bytes = (size_t)quad_count * sizeof corners;
    GLuint *indices = malloc(bytes);
    for (int quad = 0; quad < quad_count; quad++)
        for (int step = 0; step < INDICES_PER_QUAD; step++)
            indices[quad * INDICES_PER_QUAD + step] = quad * 4 + corners[step];
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, indices, GL_STATIC_DRAW);
    free(indices);
    return buffer;
}

static GLuint upload_sheet(sl_image sheet)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, sheet.width, sheet.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, sheet.pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

peer_scene *peer_scene_create(const race_scene *source)
{
    peer_scene *scene = calloc(1, sizeof *scene);
    scene->source = source;
    scene->geometry = block_geometry_make(source);
    scene->blocks = create_pass(&source->atmosphere, "");
    scene->sprites = create_pass(&source->atmosphere, "if (texel.a < 0.5) discard;");
    scene->texture = upload_sheet(source->sheet);

    const int face_count = scene->geometry.quads.count;
    upload_quads(&scene->blocks, scene->geometry.quads.items, face_count, GL_STATIC_DRAW);
    scene->index_buffer = upload_indices(sl_max(face_count, source->sprite_count));

    const size_t batch_count = (size_t)scene->geometry.batches.count;
    scene->index_counts = calloc(batch_count, sizeof *scene->index_counts);
    scene->index_offsets = calloc(batch_count, sizeof *scene->index_offsets);
    return scene;
}

void peer_scene_destroy(peer_scene *scene)
{
    glDeleteBuffers(1, &scene->blocks.vertex_buffer);
    glDeleteBuffers(1, &scene->sprites.vertex_buffer);
    glDeleteBuffers(1, &scene->index_buffer);
    glDeleteTextures(1, &scene->texture);
    block_geometry_free(&scene->geometry);
    free(scene->index_counts);
    free(scene->index_offsets);
    free(scene);
}

// A frame

static void choose_batches(peer_scene *scene, const sl_camera *camera)
{
    sort_batches_near_to_far(&scene->geometry, camera->eye);
    scene->chosen_count = 0;
    for (int index = 0; index < scene->geometry.batches.count; index++) {
        const face_batch *batch = &scene->geometry.batches.items[index];
        if (!batch_may_be_seen(batch, camera))
            continue;
        const size_t first_index = (size_t)batch->first_quad * INDICES_PER_QUAD;
        scene->index_offsets[scene->chosen_count] = buffer_offset(first_index * sizeof(GLuint));
        scene->index_counts[scene->chosen_count] = batch->quad_count * INDICES_PER_QUAD;
        scene->chosen_count++;
    }
}

static void upload_sprites(const peer_scene *scene, const sl_camera *camera)
{
    peer_quad *quads = make_sprite_quads(scene->source, camera);
    upload_quads(&scene->sprites, quads, scene->source->sprite_count, GL_STREAM_DRAW);
    free(quads);
}

static void clear_to(sl_color sky)
{
    const float red = channel_of(sky, CHANNEL_RED) / 255.0F;
    const float green = channel_of(sky, CHANNEL_GREEN) / 255.0F;
    const float blue = channel_of(sky, CHANNEL_BLUE) / 255.0F;
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

// The attribute is three floats, from so far into a vertex.
static void bind_attribute(GLuint location, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, sizeof(peer_vertex), buffer_offset(offset));
}

static void begin_pass(const peer_pass *pass, const sl_camera *camera)
{
    float matrix[16];
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            matrix[column * 4 + row] = camera->view_projection.m[column][row];
    const sl_vec3 eye = camera->eye;
    glUseProgram(pass->program);
    glUniformMatrix4fv(glGetUniformLocation(pass->program, "matrix"), 1, GL_FALSE, matrix);
    glUniform3f(glGetUniformLocation(pass->program, "eye"), eye.x, eye.y, eye.z);
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    bind_attribute(POSITION_LOCATION, offsetof(peer_vertex, position));
    bind_attribute(SURFACE_LOCATION, offsetof(peer_vertex, u));
}

static void draw_frame(const peer_scene *scene, const sl_camera *camera)
{
    clear_to(scene->source->atmosphere.sky);

    begin_pass(&scene->blocks, camera);
    glEnable(GL_CULL_FACE);
    glMultiDrawElements(GL_TRIANGLES, scene->index_counts, GL_UNSIGNED_INT, scene->index_offsets, scene->chosen_count);

    begin_pass(&scene->sprites, camera);
    glDisable(GL_CULL_FACE);
    glDrawElements(GL_TRIANGLES, scene->source->sprite_count * INDICES_PER_QUAD, GL_UNSIGNED_INT, NULL);

    glFinish();
}

double peer_milliseconds(peer_scene *scene, const sl_camera_desc *desc)
{
    sl_camera camera;
    sl_camera_make(&camera, desc, NULL);
    choose_batches(scene, &camera);
    upload_sprites(scene, &camera);

    const double start = sl_clock_now();
    draw_frame(scene, &camera);
    return (sl_clock_now() - start) * 1e3;
}

double peer_share_alike(sl_image ours)
{
    static sl_color theirs[HEIGHT][WIDTH];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_BYTE, theirs);
    int alike = 0;
    for (int y = 0; y < HEIGHT; y++) {
        const sl_color *our_row = sl_image_row(ours, y);
        const sl_color *their_row = theirs[HEIGHT - 1 - y]; // OpenGL's rows run upward
        for (int x = 0; x < WIDTH; x++)
            if (is_alike_in_rgb(our_row[x], their_row[x]))
                alike++;
    }
    return (double)alike / (WIDTH * HEIGHT);
}
