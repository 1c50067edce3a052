#include "editor/paths.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

path path_format(const char *format, ...)
{
    path made;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(made.text, sizeof made.text, format, arguments) >= PATH_BYTES)
        made.text[0] = '\0';
    va_end(arguments);
    return made;
}

const char *path_name(const char *file)
{
    const char *slash = strrchr(file, '/');
    return slash ? slash + 1 : file;
}

bool path_ends_with(const char *file, const char *ending)
{
    return strlen(file) >= strlen(ending) && strcasecmp(file + strlen(file) - strlen(ending), ending) == 0;
}

path path_folder(const char *file)
{
    const int length = (int)(path_name(file) - file);
    char *real = realpath(path_format("%.*s.", length, file).text, NULL);
    char *here = real || *file == '/' ? NULL : realpath(".", NULL);
    const path folder = real ? path_format("%s%s", real, real[1] ? "/" : "")
                             : path_format("%s%s%.*s", here ? here : "", here ? "/" : "", length, file);
    free(real);
    free(here);
    return folder;
}

path path_absolute(const char *file)
{
    return path_format("%s%s", path_folder(file).text, path_name(file));
}

path path_resolve(const char *folder, const char *written)
{
    path plain = path_format("%s", written);
    for (char *at = plain.text; (at = strchr(at, '\\'));)
        *at = '/';
    return path_absolute(path_format("%s%s", *plain.text == '/' ? "" : folder, plain.text).text);
}

path path_from(const char *folder, const char *absolute)
{
    size_t shared = 0;
    for (size_t at = 0; folder[at] && folder[at] == absolute[at]; at++)
        shared = folder[at] == '/' ? at + 1 : shared;
    if (shared <= 1)
        return path_format("%s", absolute);
    path way = path_format("%s", absolute + shared);
    for (const char *at = folder + shared; *at; at++)
        if (*at == '/')
            way = path_format("../%s", way.text);
    return way;
}

stamp stamp_of(const char *file)
{
    struct stat status;
    if (stat(file, &status) != 0)
        return (stamp){0};
    return (stamp){(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

bool stamp_is(stamp a, stamp b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

char *file_text(const char *file, sl_error *error)
{
    const size_t size = (size_t)stamp_of(file).size;
    FILE *from = fopen(file, "rb");
    char *text = from ? calloc(size + 1, 1) : NULL;
    if (!text || fread(text, 1, size, from) != size) {
        sl_fail(error, "%s: cannot read: %s", file, strerror(errno));
        free(text);
        text = NULL;
    }
    if (from)
        fclose(from);
    return text;
}

bool scratch_open(scratch *s, sl_error *error)
{
    int descriptor = -1;
#ifdef MFD_CLOEXEC
    descriptor = access("/proc/self/fd", F_OK) == 0 ? memfd_create("level", MFD_CLOEXEC) : -1;
#endif
    *s = (scratch){.name = path_format("/proc/self/fd/%d", descriptor), .on_disk = descriptor < 0};
    if (s->on_disk) {
        const char *folder = getenv("TMPDIR");
        s->name = path_format("%s/sightline-XXXXXX", folder ? folder : "/tmp");
        descriptor = mkstemp(s->name.text);
    }
    if (descriptor >= 0 && !(s->stream = fdopen(descriptor, "wb")))
        close(descriptor);
    return s->stream || sl_fail(error, "cannot make a temporary file: %s", strerror(errno));
}

bool scratch_flush(scratch *s, sl_error *error)
{
    return (fflush(s->stream) == 0 && !ferror(s->stream)) ||
           sl_fail(error, "cannot write a temporary file: %s", strerror(errno));
}

void scratch_close(scratch *s, sl_error *error)
{
    if (s->stream)
        fclose(s->stream);
    if (s->on_disk)
        unlink(s->name.text);
    const size_t length = strlen(s->name.text);
    if (strncmp(error->message, s->name.text, length) == 0) {
        const char *cause = error->message + length + strspn(error->message + length, ":0123456789");
        cause += *cause == ' ';
        memmove(error->message, cause, strlen(cause) + 1);
    }
}
