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

char *sl_file_read(const char *path, size_t limit, size_t *size, sl_error *error)
{
    struct stat status;
    FILE *file = NULL;
    char *bytes = NULL;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) // a pipe or a device might never end, and opening one can block
        sl_fail(error, "%s: is %s", path, S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
    else if (exists && (unsigned long long)status.st_size > limit)
        sl_fail(error, "%s: is over the limit of %zu MB", path, limit >> 20);
    else if (!exists || !(file = fopen(path, "rb")) || !(bytes = calloc((size_t)status.st_size + 1, 1)))
        sl_fail(error, "%s: %s", path, strerror(errno));
    else
        *size = fread(bytes, 1, (size_t)status.st_size, file);
    if (bytes && ferror(file)) {
        sl_fail(error, "%s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}

// Closes the descriptor. Like `replace`, it leaves the cause of a failure in errno.
static bool write_and_close(int descriptor, const char *bytes, size_t size, bool sync)
{
    for (ssize_t written; size > 0 && ((written = write(descriptor, bytes, size)) >= 0 || errno == EINTR);) {
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    const bool whole = size == 0 && (!sync || fsync(descriptor) == 0);
    const int cause = errno;
    const bool closed = close(descriptor) == 0;
    errno = whole ? errno : cause;
    return whole && closed;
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
    const int folder = open(dirname(temporary), O_RDONLY);
    if (folder >= 0) { // the rename has happened, so a folder that cannot be synced is no failure
        fsync(folder);
        close(folder);
    }
    return true;
}

bool sl_file_write(const char *path, const char *bytes, size_t size, sl_error *error)
{
    struct stat old;
    char target[PATH_MAX];
    bool written;
    if (stat(path, &old) != 0) {
        written = errno == ENOENT && replace(path, NULL, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        written = access(path, W_OK) == 0 && realpath(path, target) && replace(target, &old, bytes, size);
    } else { // a device or a pipe has no old contents to keep, and must not be renamed over
        const int descriptor = open(path, O_WRONLY);
        written = descriptor >= 0 && write_and_close(descriptor, bytes, size, false);
    }
    return written || sl_fail(error, "%s: cannot write: %s", path, strerror(errno));
}
