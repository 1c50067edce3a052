#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A pipe or a device might never end, and opening one can block.
static bool measure(const char *path, size_t limit, size_t *size, sl_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return sl_fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return sl_fail(error, "%s: is %s", path, S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
    if ((unsigned long long)status.st_size > limit)
        return sl_fail(error, "%s: is over the limit of %zu MB", path, limit >> 20);
    *size = (size_t)status.st_size;
    return true;
}

char *sl_file_read(const char *path, size_t limit, size_t *size, sl_error *error)
{
    if (!measure(path, limit, size, error))
        return NULL;
    FILE *file = fopen(path, "rb");
    char *bytes = file ? malloc(*size + 1) : NULL;
    if (bytes) {
        *size = fread(bytes, 1, *size, file);
        bytes[*size] = '\0';
    }
    if (!bytes || ferror(file)) {
        sl_fail(error, "%s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}

// Closes the descriptor. Like the helpers below, it leaves the cause of a failure in errno.
static bool write_and_close(int descriptor, const char *bytes, size_t size, bool sync)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            break;
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    const bool whole = size == 0 && (!sync || fsync(descriptor) == 0);
    const int cause = errno;
    const bool closed = close(descriptor) == 0;
    errno = whole ? errno : cause;
    return whole && closed;
}

// The rename has happened by now, so a folder that cannot be synced is no reason to report a failure.
static void sync_folder(char *path)
{
    const int folder = open(dirname(path), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *target, const struct stat *old, const char *bytes, size_t size)
{
    char temporary[PATH_MAX + 32];
    int descriptor = -1;
    for (int attempt = 0; descriptor < 0; attempt++) {
        snprintf(temporary, sizeof temporary, "%s.%d.tmp", target, attempt);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (descriptor < 0 && errno != EEXIST)
            return false;
    }
    if (old)
        fchmod(descriptor, old->st_mode & 07777);
    if (!write_and_close(descriptor, bytes, size, true) || rename(temporary, target) != 0) {
        const int cause = errno;
        unlink(temporary);
        errno = cause;
        return false;
    }
    sync_folder(temporary);
    return true;
}

static bool write_file(const char *path, const char *bytes, size_t size)
{
    struct stat old;
    char target[PATH_MAX];
    if (stat(path, &old) != 0)
        return errno == ENOENT && replace(path, NULL, bytes, size);
    if (S_ISREG(old.st_mode))
        return access(path, W_OK) == 0 && realpath(path, target) && replace(target, &old, bytes, size);
    // A device or a pipe has no old contents to keep, and must not be renamed over.
    const int descriptor = open(path, O_WRONLY);
    return descriptor >= 0 && write_and_close(descriptor, bytes, size, false);
}

bool sl_file_write(const char *path, const char *bytes, size_t size, sl_error *error)
{
    return write_file(path, bytes, size) || sl_fail(error, "%s: cannot write: %s", path, strerror(errno));
}
