// The scratch folder, assertions, random numbers and files that support.h offers.
#include "support/support.h"

#include "platform/files.h"
#include "platform/system.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SETUP_DONE = 0, SETUP_FAILED = -1 }; // as cmocka wants them
enum { MAX_OPEN_FOLDERS = 16 };
enum { MAX_TEXT_BYTES = 1 << 28 };

static char scratch_folder[SL_PATH_BYTES];
static uint64_t random_state = 1;

// No test may reach the user's own display, speakers or settings.
static void isolate_environment(void)
{
    setenv("HOME", scratch_folder, 1);
    setenv("XDG_RUNTIME_DIR", scratch_folder, 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
}

int enter_scratch_folder(void **state)
{
    (void)state;
    const char *parent = sl_environment("TMPDIR");
    if (!parent)
        parent = "/tmp";
    snprintf(scratch_folder, sizeof scratch_folder, "%s/sightline-test-XXXXXX", parent);
    if (!mkdtemp(scratch_folder) || chdir(scratch_folder) != 0)
        return SETUP_FAILED;
    isolate_environment();
    return SETUP_DONE;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    if (chdir("/") != 0)
        return SETUP_FAILED;
    // A folder's contents go before the folder, and links are not followed.
    return nftw(scratch_folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    // A NaN is near nothing.
    const bool is_near = fabs(actual - expected) <= tolerance;
    if (!is_near) {
        print_error("%.17g is not within %g of %.17g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void seed_random(uint64_t seed)
{
    // This sends seeds that are close together far apart.
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    random_state = seed * golden_ratio + 1;
}

double random_between(double low, double high)
{
    // Knuth's linear congruential generator. Its high bits are the good ones, and a double holds 53 of them.
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    const double high_bits = (double)(random_state >> 11);
    return low + (high - low) * high_bits / 0x1p53;
}

int random_below(int limit)
{
    return (int)random_between(0, limit);
}

sl_vec3 random_point(sl_vec3 low, sl_vec3 high)
{
    sl_vec3 point;
    for (int axis = 0; axis < 3; axis++)
        point.on[axis] = random_between(low.on[axis], high.on[axis]);
    return point;
}

// It writes in place, unlike sl_file_write, as another program might and as is much quicker.
void write_bytes(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

const char *read_text(const char *path)
{
    static char *text;
    free(text);
    size_t size;
    sl_error error;
    text = sl_file_read(path, MAX_TEXT_BYTES, &size, &error);
    if (!text)
        fail_msg("%s", error.message);
    return text;
}

const outcome *run_program(const char *format, ...)
{
    sl_string command = {0};
    // A sanitizer's report must not pass for the status of bad input.
    sl_string_add(&command, "ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 ");
    // The arguments come last, so that a redirection among them overrules these.
    sl_string_format(&command, "'%s' </dev/null >out.txt 2>err.txt ", PROGRAM);
    va_list arguments;
    va_start(arguments, format);
    sl_string_format_list(&command, format, arguments);
    va_end(arguments);

    const int status = system(sl_string_text(&command));
    sl_string_free(&command);
    assert_true(WIFEXITED(status));

    static outcome result;
    result.status = WEXITSTATUS(status);
    snprintf(result.out, sizeof result.out, "%s", read_text("out.txt"));
    snprintf(result.err, sizeof result.err, "%s", read_text("err.txt"));
    return &result;
}
