#include "support/desktop.h"

#include <sightline/window.h>

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

typedef struct child {
    pid_t id;
    int output;
} child;

static child server, manager, program;

static child spawn(const char *command)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t id = fork();
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    close(ends[1]);
    return (child){id, ends[0]};
}

static int end(child *process, int how)
{
    int status = 0;
    if (process->id > 0) {
        kill(process->id, how);
        waitpid(process->id, &status, 0);
        close(process->output);
    }
    *process = (child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static const char *read_line(child process)
{
    static char line[4096];
    int length = 0;
    for (; length < COUNT(line) - 1; length++) {
        struct pollfd ready = {.fd = process.output, .events = POLLIN};
        if (poll(&ready, 1, PATIENCE_MS) != 1 || read(process.output, &line[length], 1) != 1)
            fail_msg("the process ended or fell silent");
        if (line[length] == '\n')
            break;
    }
    line[length] = '\0';
    return line;
}

int start_desktop(void **state)
{
    (void)state;
    char display[32];
    server = spawn("exec Xvfb -displayfd 1 -screen 0 1400x1000x24 -nolisten tcp -noreset 2>/dev/null");
    snprintf(display, sizeof display, ":%.16s", read_line(server));
    return setenv("DISPLAY", display, 1);
}

void start_window_manager(void)
{
    write_text("jwmrc", "<JWM><StartupCommand>echo started</StartupCommand></JWM>");
    manager = spawn("exec jwm -f jwmrc");
    read_line(manager);
}

int stop_desktop(void **state)
{
    (void)state;
    end(&program, SIGKILL);
    end(&manager, SIGKILL);
    end(&server, SIGTERM);
    return unsetenv("DISPLAY");
}

pid_t open_window(const char *format, ...)
{
    char arguments[2048], command[4096];
    va_list list;
    va_start(list, format);
    vsnprintf(arguments, sizeof arguments, format, list);
    va_end(list);
    // Xlib and D-Bus keep memory until the process ends.
    snprintf(command, sizeof command,
             "LD_PRELOAD=$PRELOAD ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 exec '%s' %s --trace", PROGRAM,
             arguments);
    program = spawn(command);
    await_event("ready");
    snprintf(command, sizeof command, "exec xdotool search --sync --onlyvisible --pid %d", (int)program.id);
    child search = spawn(command);
    setenv("W", read_line(search), 1);
    end(&search, 0);
    return program.id;
}

void lose_focus(void)
{
    xdotool("mousemove 1 1 windowfocus --sync $(xdotool search --maxdepth 0 --name '') sleep 0.3"); // SDL waits 0.2 s
}

void freeze_window(bool frozen)
{
    assert_int_equal(kill(program.id, frozen ? SIGSTOP : SIGCONT), 0);
    if (frozen)
        assert_int_equal(waitpid(program.id, NULL, WUNTRACED), program.id);
}

int close_window(void)
{
    return end(&program, SIGTERM);
}

const char *await_event(const char *name)
{
    char wanted[64];
    snprintf(wanted, sizeof wanted, "{\"event\":\"%s\"", name);
    for (;;) {
        const char *line = read_line(program);
        if (strncmp(line, wanted, strlen(wanted)) == 0)
            return line;
    }
}

void xdotool(const char *format, ...)
{
    char command[2048] = "timeout 60 xdotool ";
    va_list list;
    va_start(list, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, list);
    va_end(list);
    assert_int_equal(system(command), 0);
}

const char *click_at(int x, int y)
{
    xdotool("mousemove --window $W %d %d click --delay 0 1", x, y);
    return await_event("click");
}

int tile_in(const char *click)
{
    const char *name = strstr(click, "\"tile\":\"");
    return name ? atoi(name + 8) : 0;
}

sl_image screenshot(void)
{
    sl_image shot = {0};
    assert_int_equal(system("import -silent -window $W -depth 8 png24:screenshot.png"), 0);
    assert_true(sl_image_load(&shot, "screenshot.png", NULL));
    return shot;
}

sl_image await_picture(bool (*passes)(sl_image shot, const sl_image *before), const sl_image *before)
{
    for (const double deadline = sl_clock_now() + PATIENCE_MS / 1e3; sl_clock_now() < deadline;) {
        sl_image shot = screenshot();
        if (passes(shot, before))
            return shot;
        sl_image_free(&shot);
    }
    fail_msg("the window never showed it");
    return (sl_image){0};
}

bool differs(sl_image shot, const sl_image *before)
{
    return shot.width != before->width || shot.height != before->height ||
           memcmp(shot.pixels, before->pixels, sizeof *shot.pixels * (size_t)(shot.width * shot.height)) != 0;
}
