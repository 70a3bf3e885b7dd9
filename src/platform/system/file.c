#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_bytes(FILE *file, size_t limit, Text *bytes, Error *error) {
    struct stat found;
    bool too_large = fstat(fileno(file), &found) == 0 && (uint64_t)found.st_size > limit;
    char chunk[1 << 16];
    size_t count = 0;
    while (!too_large && bytes->length <= limit && bytes->status == UB_OK &&
           (count = fread(chunk, 1, sizeof chunk, file)) > 0) {
        text_add_bytes(bytes, chunk, count);
    }
    if (ferror(file)) {
        return refuse(error, "cannot read it: %s", strerror(errno));
    }
    if (too_large || bytes->length > limit) {
        return refuse(error, "the file is too large: the limit is %zu MiB", limit >> 20);
    }
    return succeeded(bytes->status, error);
}

bool file_read(const char *path, size_t limit, Text *bytes, Error *error) {
    bool standard_input = strcmp(path, "-") == 0;
    FILE *file = standard_input ? stdin : fopen(path, "rb");
    if (!file) {
        return refuse(error, "cannot read it: %s", strerror(errno));
    }
    bool ok = read_bytes(file, limit, bytes, error);
    if (!standard_input) {
        fclose(file);
    }
    return ok;
}

long file_read_line(FILE *file, char *line, size_t size) {
    size_t length = 0;
    int byte = 0;
    for (; (byte = getc_unlocked(file)) != EOF && byte != '\n'; length++) {
        if (length < size) {
            line[length] = (char)(byte ? byte : '?');
        }
    }
    line[length < size ? length : size - 1] = '\0';
    return byte == EOF && length == 0 ? -1 : (long)length;
}

static bool write_all(const char *path, const char *mode, const Text *contents) {
    FILE *file = fopen(path, mode);
    if (!file) {
        return false;
    }
    bool written = fwrite(text_string(contents), 1, contents->length, file) == contents->length;
    return fclose(file) == 0 && written;
}

static void name_temporary(const char *path, Text *temporary) {
    static atomic_uint counter; /* Two threads may write one file at once. */
    text_addf(temporary, "%s.%ld-%u.part", path, (long)getpid(), counter++);
}

static bool cannot_write(const char *path, Error *error) {
    return fail(error, ERROR_SYSTEM, "%.300s: cannot write it: %s", path, strerror(errno));
}

bool file_replace(const char *path, const Text *contents, Error *error) {
    Text temporary = {.status = contents->status};
    name_temporary(path, &temporary);
    if (!succeeded(temporary.status, error)) {
        return false;
    }
    /* A symbolic link, pipe or device is written in place, since a rename would replace it with a
     * file. */
    struct stat found;
    bool ok = lstat(path, &found) == 0 && !S_ISREG(found.st_mode)
                  ? write_all(path, "wb", contents)
                  : write_all(temporary.data, "wbx", contents) && rename(temporary.data, path) == 0;
    if (!ok) {
        cannot_write(path, error);
        remove(temporary.data);
    }
    text_free(&temporary);
    return ok;
}

/* Flushes the folder, so that a rename in it survives a power cut. Errors are ignored, since some
 * file systems do not support this. */
static void sync_folder_of(const char *path) {
    char *copy = strdup(path);
    int folder = copy ? open(dirname(copy), O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(copy);
}

static bool fill_and_rename(const char *temporary, const char *path, FileFiller *fill,
                            void *context, Error *error) {
    int file = open(temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0) {
        return cannot_write(path, error);
    }
    bool ok = fill(context, temporary, error) &&
              ((fsync(file) == 0 && rename(temporary, path) == 0) || cannot_write(path, error));
    close(file);
    if (ok) {
        sync_folder_of(path);
    } else {
        remove(temporary);
    }
    return ok;
}

bool file_replace_durably(const char *path, FileFiller *fill, void *context, Error *error) {
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode)) {
        return refuse(error, "%.300s: this is not an ordinary file", path);
    }
    /* Follow a symbolic link, since a rename would replace the link itself. */
    char *target = realpath(path, NULL);
    Text temporary = {0};
    name_temporary(target ? target : path, &temporary);
    bool ok = succeeded(temporary.status, error) &&
              fill_and_rename(temporary.data, target ? target : path, fill, context, error);
    text_free(&temporary);
    free(target);
    return ok;
}

void file_unused_name(const char *path, const char *label, Text *name) {
    text_addf(name, "%s.%s", path, label);
    for (unsigned number = 2; name->status == UB_OK && access(name->data, F_OK) == 0; number++) {
        text_clear(name);
        text_addf(name, "%s.%s-%u", path, label, number);
    }
}

bool file_has_contents(const char *path, Error *error) {
    struct stat found;
    bool exists = stat(path, &found) == 0;
    return (exists && found.st_size > 0) || fail(error, ERROR_MISSING, "%.300s: cannot read it: %s",
                                                 path, exists ? "it is empty" : strerror(errno));
}

bool file_can_replace(const char *path, Error *error) {
    struct stat found;
    bool exists = stat(path, &found) == 0;
    if (exists && S_ISDIR(found.st_mode)) {
        return refuse(error, "%.300s: this is a folder, not a file", path);
    }
    char *copy = strdup(path);
    bool ok = copy && (access(exists ? path : dirname(copy), W_OK) == 0);
    if (!ok) {
        cannot_write(path, error);
    }
    free(copy);
    return ok;
}

bool file_make_parents(const char *path) {
    char *folder = strdup(path);
    bool ok = folder != NULL;
    for (size_t i = 1; ok && i < strlen(path); i++) {
        if (path[i] == '/') {
            folder[i] = '\0';
            ok = mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
            folder[i] = '/';
        }
    }
    free(folder);
    return ok;
}

bool file_user_path(const char *variable, const char *under_home, const char *name, Text *path) {
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/') { /* The XDG specification says to ignore a relative path. */
        text_addf(path, "%s/underboss/%s", base, name);
    } else if (home && home[0]) {
        text_addf(path, "%s/%s/underboss/%s", home, under_home, name);
    }
    return path->length > 0;
}
