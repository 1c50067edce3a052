#include "support/support.h"

#include "platform/files.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[4096];
static uint64_t random_state = 1;

int enter_scratch_folder(void **state)
{
    (void)state;
    snprintf(scratch, sizeof scratch, "%s/sightline-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    // No test may reach the user's own display, speakers or settings.
    return !mkdtemp(scratch) || chdir(scratch) || setenv("HOME", scratch, 1) || unsetenv("XDG_DATA_HOME") ||
           unsetenv("DISPLAY") || unsetenv("WAYLAND_DISPLAY") || setenv("XDG_RUNTIME_DIR", scratch, 1) ||
           unsetenv("SDL_VIDEODRIVER") || setenv("SDL_AUDIODRIVER", "dummy", 1);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    return chdir("/") || nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void check_near(double a, double b, double tolerance, const char *file, int line)
{
    if (!(fabs(a - b) <= tolerance)) {
        print_error("%.17g is not within %g of %.17g\n", a, tolerance, b);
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
    random_state = seed * 0x9E3779B97F4A7C15U + 1;
}

double random_between(double low, double high)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(random_state >> 11) / 0x1p53;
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

void write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *read_text(const char *path)
{
    static char *text;
    size_t size;
    sl_error error;
    free(text);
    text = sl_file_read(path, 1 << 28, &size, &error);
    if (!text)
        fail_msg("%s", error.message);
    return text;
}

const outcome *run_program(const char *format, ...)
{
    static outcome result;
    char arguments[4096], command[8192];
    va_list list;
    va_start(list, format);
    vsnprintf(arguments, sizeof arguments, format, list);
    va_end(list);
    // A sanitizer's report must not pass for the status of bad input.
    snprintf(command, sizeof command,
             "ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 '%s' </dev/null >out.txt 2>err.txt %s", PROGRAM,
             arguments);
    const int status = system(command);
    assert_true(WIFEXITED(status));
    result.status = WEXITSTATUS(status);
    snprintf(result.out, sizeof result.out, "%s", read_text("out.txt"));
    snprintf(result.err, sizeof result.err, "%s", read_text("err.txt"));
    return &result;
}
