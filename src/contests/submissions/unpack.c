#include "submissions/unpack.h"

#include "submissions/limits.h"
#include "submissions/paths.h"
#include "submissions/sandboxed_archive.h"
#include "system/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A file, folder or link to copy, from an archive or from the disk. */
typedef struct {
    ArchiveEntry entry;
    const char *source; /* Its path on the disk, or null if it is in an archive. */
} Item;

typedef struct {
    char text[PATH_MAX + MAX_PATH_BYTES];
} Place;

static Place place_of(const Unpacker *unpacker, const char *path) {
    Place place;
    snprintf(place.text, sizeof place.text, "%s/%s", unpacker->folder, path);
    return place;
}

static bool cannot_make(const char *path, Error *error) {
    bool is_ours = errno == ENOSPC || errno == EDQUOT || errno == EIO || errno == EROFS ||
                   errno == EMFILE || errno == EFBIG;
    return fail(error, is_ours ? ERROR_SYSTEM : ERROR_REFUSED, "cannot unpack '%.200s': %s", path,
                strerror(errno));
}

static bool count_file(Unpacker *unpacker, Error *error) {
    return ++unpacker->files <= MAX_SUBMISSION_FILES ||
           refuse(error, "it has more than %d files and folders", MAX_SUBMISSION_FILES);
}

static bool count_bytes(Unpacker *unpacker, uint64_t count, Error *error) {
    const uint64_t most = (uint64_t)MAX_SUBMISSION_MEBIBYTES << 20;
    unpacker->bytes += count <= most ? count : most + 1;
    return unpacker->bytes <= most ||
           refuse(error, "it holds more than %d MiB", MAX_SUBMISSION_MEBIBYTES);
}

/* A sandbox may run as another user, so the modes do not depend on the umask. */
static bool make_folders_above(Unpacker *unpacker, Place *place, Error *error) {
    char *path = place->text + strlen(unpacker->folder);
    bool ok = true;
    for (char *slash = path; ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        ok = mkdir(place->text, 0755) == 0
                 ? chmod(place->text, 0755) == 0 && count_file(unpacker, error)
                 : errno == EEXIST || cannot_make(path + 1, error);
        *slash = '/';
    }
    return ok;
}

static ssize_t read_chunk(const Item *item, int from, char *chunk, size_t size, Error *error) {
    if (!item->source) {
        return archive_read_chunk(&item->entry, chunk, size, error);
    }
    ssize_t count = read(from, chunk, size);
    if (count < 0) {
        error_set(error, ERROR_REFUSED, "cannot read '%.200s': %s", item->entry.path,
                  strerror(errno));
    }
    return count;
}

/* The declared size has been counted already. It may be false, so any bytes beyond it count too. */
static bool copy_bytes(Unpacker *unpacker, const Item *item, int from, int to, Error *error) {
    char chunk[1 << 16];
    uint64_t declared = item->entry.size;
    ssize_t count = 0;
    while ((count = read_chunk(item, from, chunk, sizeof chunk, error)) > 0) {
        uint64_t expected = declared < (uint64_t)count ? declared : (uint64_t)count;
        declared -= expected;
        if (!count_bytes(unpacker, (uint64_t)count - expected, error)) {
            return false;
        }
        errno = ENOSPC; /* A short write sets no errno, and means that the disk is full. */
        if (write(to, chunk, (size_t)count) != count) {
            return cannot_make(item->entry.path, error);
        }
    }
    return count == 0;
}

static bool write_file(Unpacker *unpacker, const Item *item, const char *place, Error *error) {
    int from = item->source ? open(item->source, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (item->source && from < 0) {
        return refuse(error, "cannot read '%.200s': %s", item->entry.path, strerror(errno));
    }
    int to = open(place, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    bool ok = (to >= 0 && fchmod(to, item->entry.mode & S_IXUSR ? 0755 : 0644) == 0)
                  ? copy_bytes(unpacker, item, from, to, error)
                  : cannot_make(item->entry.path, error);
    if (to >= 0) {
        close(to);
    }
    if (from >= 0) {
        close(from);
    }
    return ok;
}

static bool replace_file(Unpacker *unpacker, const Item *item, const char *path, Error *error) {
    Place place = place_of(unpacker, path);
    Fingerprint before = fingerprint_file(place.text);
    if (!write_file(unpacker, item, place.text, error)) {
        return false;
    }
    if (strcmp(before.digits, fingerprint_file(place.text).digits) != 0) {
        unpacker->on_replace(unpacker->context, path, &before);
    }
    return true;
}

static bool note_link(Unpacker *unpacker, const ArchiveEntry *link, const char *path,
                      Error *error) {
    text_add_bytes(&unpacker->links, path, strlen(path) + 1);
    bool ok = link->is_hard_link ? clean_path(link->target, &unpacker->links, error)
                                 : clean_target(path, link->target, &unpacker->links, error);
    text_add_bytes(&unpacker->links, "", 1);
    return ok;
}

static bool place_item(Unpacker *unpacker, const Item *item, const char *path, Error *error) {
    Place place = place_of(unpacker, path);
    if (!count_file(unpacker, error) || !count_bytes(unpacker, item->entry.size, error) ||
        !make_folders_above(unpacker, &place, error)) {
        return false;
    }
    if (item->entry.target) {
        return note_link(unpacker, &item->entry, path, error);
    }
    if (S_ISDIR(item->entry.mode)) {
        return mkdir(place.text, 0755) == 0 ? chmod(place.text, 0755) == 0
                                            : errno == EEXIST || cannot_make(path, error);
    }
    if (!S_ISREG(item->entry.mode)) {
        return refuse(error, "'%.200s' is not an ordinary file", path);
    }
    return unpacker->on_replace && is_ordinary_file(place.text)
               ? replace_file(unpacker, item, path, error)
               : write_file(unpacker, item, place.text, error);
}

/* A virtual environment's own folder is made only if something in it is kept. */
static bool is_wanted(const Unpacker *unpacker, const char *path) {
    return path[0] && (unpacker->keeps_litter || (!is_litter_path(path, &unpacker->venvs) &&
                                                  !is_venv(path, &unpacker->venvs)));
}

static bool take_item(Unpacker *unpacker, const Item *item, Error *error) {
    Text path = {0};
    bool ok = clean_path(item->entry.path, &path, error);
    if (ok && is_wanted(unpacker, text_string(&path))) {
        ok = place_item(unpacker, item, path.data, error);
    }
    text_free(&path);
    return ok;
}

/* A link to a file becomes a hard link, and counts towards the limits as a copy would. Other links
 * are dropped. */
static bool make_links(Unpacker *unpacker, Error *error) {
    bool ok = succeeded(unpacker->links.status, error);
    for (const char *path = text_string(&unpacker->links), *end = path + unpacker->links.length;
         ok && path < end;) {
        const char *target = path + strlen(path) + 1;
        Place from = place_of(unpacker, target);
        struct stat found;
        if (stat(from.text, &found) == 0 && S_ISREG(found.st_mode) &&
            link(from.text, place_of(unpacker, path).text) == 0) {
            ok = count_bytes(unpacker, (uint64_t)found.st_size, error);
        }
        path = target + strlen(target) + 1;
    }
    return ok;
}

static bool note_if_venv(Unpacker *unpacker, const char *typed, Error *error) {
    Text path = {0};
    bool ok = clean_path(typed, &path, error);
    venvs_note(&unpacker->venvs, text_string(&path));
    text_free(&path);
    return ok;
}

/* The first of two passes over an archive. It finds the virtual environments, whose marker may come
 * after their other files, and checks the archive's real size by reading every entry. */
static bool survey_entry(void *context, const ArchiveEntry *entry, Error *error) {
    const uint64_t most_bytes = (uint64_t)MAX_ARCHIVE_MEBIBYTES << 20;
    Unpacker *unpacker = context;
    if (++unpacker->entries_read > MAX_ARCHIVE_ENTRIES) {
        return refuse(error, "its archive has more than %d entries", MAX_ARCHIVE_ENTRIES);
    }
    char chunk[1 << 16];
    ssize_t count = 0;
    while (entry->size <= most_bytes && unpacker->bytes_read <= most_bytes &&
           (count = archive_read_chunk(entry, chunk, sizeof chunk, error)) > 0) {
        unpacker->bytes_read += (uint64_t)count;
    }
    if (entry->size > most_bytes || unpacker->bytes_read > most_bytes) {
        return refuse(error, "its archive holds more than %d MiB", MAX_ARCHIVE_MEBIBYTES);
    }
    return count == 0 && note_if_venv(unpacker, entry->path, error);
}

static bool take_from_archive(void *unpacker, const ArchiveEntry *entry, Error *error) {
    return take_item(unpacker, &(Item){.entry = *entry}, error);
}

static bool take_archive(Unpacker *unpacker, Archive archive, Error *error) {
    return archive_visit(archive, survey_entry, unpacker, error) &&
           archive_visit(archive, take_from_archive, unpacker, error);
}

static bool take_through_sandbox(Unpacker *unpacker, const char *source, Error *error) {
    Place scratch;
    JOIN_INTO(scratch.text, unpacker->folder, ".archive");
    Text tar = {0};
    bool ok = archive_to_tar(unpacker->sandbox, source, scratch.text, &tar, error) &&
              take_archive(unpacker, plain_tar(&tar), error);
    text_free(&tar);
    return ok;
}

/* `inside` is the folder's path in the submission, and `path` the one on the disk. */
static bool note_folder_if_venv(Unpacker *unpacker, const char *path, const char *inside,
                                Error *error) {
    Place marker;
    JOIN_INTO(marker.text, path, "/" VENV_MARKER);
    if (!is_ordinary_file(marker.text)) {
        return true;
    }
    JOIN_INTO(marker.text, inside, "/" VENV_MARKER);
    return note_if_venv(unpacker, marker.text, error);
}

static bool take_from_folder(void *context, TreeEntry *found, Error *error) {
    Unpacker *unpacker = context;
    if (is_litter_path(found->inside, &unpacker->venvs)) {
        found->descends = false;
        return true;
    }
    char target[PATH_MAX] = "";
    mode_t mode = found->status.st_mode;
    if (S_ISDIR(mode) && !note_folder_if_venv(unpacker, found->path, found->inside, error)) {
        return false;
    }
    bool is_link = S_ISLNK(mode) && readlink(found->path, target, sizeof target - 1) > 0;
    Item item = {.entry = {.path = found->inside,
                           .mode = mode,
                           .size = S_ISREG(mode) ? (uint64_t)found->status.st_size : 0,
                           .target = is_link ? target : NULL},
                 .source = found->path};
    return take_item(unpacker, &item, error);
}

static bool unpack_any(Unpacker *unpacker, const char *source, const char *name, Error *error) {
    struct stat found;
    if (stat(source, &found) != 0) {
        return refuse(error, "cannot read it: %s", strerror(errno));
    }
    if (S_ISDIR(found.st_mode)) {
        return note_folder_if_venv(unpacker, source, ".", error) &&
               tree_walk(source, take_from_folder, unpacker, error);
    }
    if (S_ISREG(found.st_mode) && is_archive_name(name)) {
        return unpacker->sandbox ? take_through_sandbox(unpacker, source, error)
                                 : take_archive(unpacker, (Archive){.path = source}, error);
    }
    Item item = {.entry = {.path = name, .mode = found.st_mode, .size = (uint64_t)found.st_size},
                 .source = source};
    return take_item(unpacker, &item, error);
}

/* Makes the links once their targets are there, and releases what one call has collected. */
static bool finish(Unpacker *unpacker, bool ok, Error *error) {
    ok = ok && make_links(unpacker, error);
    text_free(&unpacker->links);
    text_free(&unpacker->venvs.paths);
    unpacker->venvs.count = 0;
    return ok;
}

bool unpack_path(Unpacker *unpacker, const char *source, const char *name, Error *error) {
    return finish(unpacker, unpack_any(unpacker, source, name, error), error);
}

bool unpack_archive(Unpacker *unpacker, Archive archive, Error *error) {
    return finish(unpacker, take_archive(unpacker, archive, error), error);
}

/* It leaves by _exit, because the leak sanitizer's check at exit needs ptrace, which is filtered.
 */
int unpacker_main(int argc, char **argv) {
    Error error = {.message = "no archive was named"};
    bool ok =
        argc == 2 && unpack_archive(&(Unpacker){.folder = "."}, (Archive){.path = argv[1]}, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    _exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
}
