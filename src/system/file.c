#include "system/file.h"

#include "support/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <libgen.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_bytes(FILE *file, size_t limit, Text *bytes, Error *error) {
    char chunk[1 << 16];
    size_t count = 0;
    while (bytes->length <= limit && (count = fread(chunk, 1, sizeof chunk, file)) > 0) {
        text_add_bytes(bytes, chunk, count);
    }
    if (ferror(file)) {
        return refuse(error, "cannot read it: %s", strerror(errno));
    }
    if (bytes->length > limit) {
        return refuse(error, "the file is too large: the limit is %zu MiB", limit >> 20);
    }
    return succeeded(bytes->status, error);
}

/* One sound character outside ASCII is taken as proof, so that damage is reported and not garbled.
 */
static bool looks_like_utf8(const Text *text) {
    bool valid = true;
    for (const char *cursor = text->data, *end = cursor + text->length; cursor < end;) {
        int32_t character = utf8_next(&cursor, end);
        if (character > 0x7F) {
            return true;
        }
        valid = valid && character != UTF8_INVALID;
    }
    return valid;
}

/* UTF-16 shows by its mark, or by the zero byte beside a first ASCII character. Text that is not
 * UTF-8 either is taken for what Windows saves in western countries. Null for UTF-8. */
static const char *encoding_of(const Text *text) {
    const uint8_t *start = (const uint8_t *)text_string(text);
    if (text->length < 2) {
        return NULL;
    }
    if ((start[0] == 0xFE && start[1] == 0xFF) || (!start[0] && start[1])) {
        return "UTF-16BE";
    }
    if ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] && !start[1])) {
        return "UTF-16LE";
    }
    return looks_like_utf8(text) ? NULL : "CP1252";
}

static bool convert(Text *text, const char *encoding, Error *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return refuse(error, "this system cannot read %s: save the file as UTF-8", encoding);
    }
    Text converted = {0};
    char *input = text->data;
    size_t left = text->length;
    bool valid = true;
    while (valid && left > 0) {
        char chunk[1 << 14];
        char *output = chunk;
        size_t room = sizeof chunk;
        valid = iconv(converter, &input, &left, &output, &room) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(&converted, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    text_free(text);
    *text = converted;
    return valid ? succeeded(text->status, error)
                 : refuse(error, "the file is neither UTF-8 nor valid %s", encoding);
}

static bool decode(Text *text, Error *error) {
    const char *encoding = encoding_of(text);
    if (encoding && !convert(text, encoding, error)) {
        return false;
    }
    while (text->length >= 3 && memcmp(text->data, "\xEF\xBB\xBF", 3) == 0) {
        text->length -= 3;
        memmove(text->data, text->data + 3, text->length + 1);
    }
    return true;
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

bool file_read_text(const char *path, size_t limit, Text *text, Error *error) {
    return file_read(path, limit, text, error) && decode(text, error);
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

bool file_replace(const char *path, const Text *contents, Error *error) {
    static atomic_uint drafts; /* Two threads may write one file at once. */
    Text draft = {.status = contents->status};
    text_addf(&draft, "%s.%ld-%u.part", path, (long)getpid(), drafts++);
    if (!succeeded(draft.status, error)) {
        return false;
    }
    /* A link, a pipe or a device is written through, since renaming would destroy it. */
    struct stat found;
    bool ok = lstat(path, &found) == 0 && !S_ISREG(found.st_mode)
                  ? write_all(path, "wb", contents)
                  : write_all(draft.data, "wbx", contents) && rename(draft.data, path) == 0;
    if (!ok) {
        error_set(error, ERROR_SYSTEM, "%.300s: cannot write it: %s", path, strerror(errno));
        remove(draft.data);
    }
    text_free(&draft);
    return ok;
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
        error_set(error, ERROR_SYSTEM, "%.300s: cannot write it: %s", path, strerror(errno));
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
