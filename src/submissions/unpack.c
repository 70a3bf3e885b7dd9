#include "submissions/unpack.h"

#include "submissions/limits.h"
#include "submissions/paths.h"
#include "system/tree.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A file, folder or link, whether in an archive or on disk. */
typedef struct {
    const char *path;
    mode_t mode;
    uint64_t size; /* As it is declared. */
    const char *target;
    bool is_hard_link;       /* Then its target is from the top, and not from beside it. */
    struct archive *archive; /* Its bytes come from this, or else from `source`. */
    const char *source;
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

static const char *archive_fault(struct archive *archive) {
    return archive_error_string(archive) ? archive_error_string(archive) : "it is damaged";
}

/* A declared size may be a lie, so what goes beyond it is counted too. */
static bool copy_bytes(Unpacker *unpacker, const Item *item, int from, int to, Error *error) {
    char chunk[1 << 16];
    uint64_t counted = item->size;
    for (;;) {
        ssize_t count = item->archive ? archive_read_data(item->archive, chunk, sizeof chunk)
                                      : read(from, chunk, sizeof chunk);
        if (count <= 0) {
            return count == 0 ||
                   refuse(error, "cannot read '%.200s': %.200s", item->path,
                          item->archive ? archive_fault(item->archive) : strerror(errno));
        }
        uint64_t known = counted < (uint64_t)count ? counted : (uint64_t)count;
        counted -= known;
        if (!count_bytes(unpacker, (uint64_t)count - known, error)) {
            return false;
        }
        errno = ENOSPC; /* What a short write means. */
        if (to >= 0 && write(to, chunk, (size_t)count) != count) {
            return cannot_make(item->path, error);
        }
    }
}

static bool write_file(Unpacker *unpacker, const Item *item, const char *place, Error *error) {
    int from = item->source ? open(item->source, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (item->source && from < 0) {
        return refuse(error, "cannot read '%.200s': %s", item->path, strerror(errno));
    }
    int to = open(place, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    bool ok = (to >= 0 && fchmod(to, item->mode & S_IXUSR ? 0755 : 0644) == 0)
                  ? copy_bytes(unpacker, item, from, to, error)
                  : cannot_make(item->path, error);
    if (to >= 0) {
        close(to);
    }
    if (from >= 0) {
        close(from);
    }
    return ok;
}

static bool note_link(Unpacker *unpacker, const Item *item, const char *path, Error *error) {
    text_add_bytes(&unpacker->links, path, strlen(path) + 1);
    bool ok = item->is_hard_link ? clean_path(item->target, &unpacker->links, error)
                                 : clean_target(path, item->target, &unpacker->links, error);
    text_add_bytes(&unpacker->links, "", 1);
    return ok;
}

static bool place_item(Unpacker *unpacker, const Item *item, const char *path, Error *error) {
    Place place = place_of(unpacker, path);
    if (!make_folders_above(unpacker, &place, error)) {
        return false;
    }
    if (item->target) {
        return note_link(unpacker, item, path, error);
    }
    if (S_ISDIR(item->mode)) {
        return mkdir(place.text, 0755) == 0 ? chmod(place.text, 0755) == 0
                                            : errno == EEXIST || cannot_make(path, error);
    }
    return S_ISREG(item->mode) ? write_file(unpacker, item, place.text, error)
                               : refuse(error, "'%.200s' is not an ordinary file", path);
}

/* An archive's litter is read and counted too, since passing over it can take as long. */
static bool take_item(Unpacker *unpacker, const Item *item, Error *error) {
    Text path = {0};
    bool ok = clean_path(item->path, &path, error) && count_file(unpacker, error) &&
              count_bytes(unpacker, item->size, error) &&
              (path.length > 0 ? place_item(unpacker, item, path.data, error)
                               : !item->archive || copy_bytes(unpacker, item, -1, -1, error));
    text_free(&path);
    return ok;
}

/* A link to a file becomes another name for it, and counts as a copy. Any other is dropped. */
static bool make_links(Unpacker *unpacker, bool ok, Error *error) {
    ok = ok && succeeded(unpacker->links.status, error);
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
    text_free(&unpacker->links);
    return ok;
}

static bool take_entry(Unpacker *unpacker, struct archive *archive, struct archive_entry *entry,
                       Error *error) {
    const char *hard = archive_entry_hardlink(entry);
    Item item = {.path = archive_entry_pathname(entry),
                 .mode = archive_entry_mode(entry),
                 .size = (uint64_t)archive_entry_size(entry),
                 .target = hard ? hard : archive_entry_symlink(entry),
                 .is_hard_link = hard != NULL,
                 .archive = archive};
    return item.path ? take_item(unpacker, &item, error)
                     : refuse(error, "it has a file whose name cannot be read");
}

/* From `path`, or else from `bytes`. */
static bool unpack_archive(Unpacker *unpacker, const char *path, Span bytes, Error *error) {
    int (*const supports[])(struct archive *) = {
        archive_read_support_format_zip,   archive_read_support_format_tar,
        archive_read_support_format_7zip,  archive_read_support_format_rar,
        archive_read_support_format_rar5,  archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd};
    struct archive *archive = archive_read_new();
    if (!archive) {
        return fail_no_memory(error);
    }
    for (size_t i = 0; i < sizeof supports / sizeof *supports; i++) {
        supports[i](archive);
    }
    int code = path ? archive_read_open_filename(archive, path, 1 << 16)
                    : archive_read_open_memory(archive, bytes.start, bytes.length);
    bool ok = true;
    for (struct archive_entry *entry = NULL; ok && (code == ARCHIVE_OK || code == ARCHIVE_WARN);) {
        code = archive_read_next_header(archive, &entry);
        ok = (code != ARCHIVE_OK && code != ARCHIVE_WARN) ||
             take_entry(unpacker, archive, entry, error);
    }
    ok = ok && (code == ARCHIVE_EOF ||
                refuse(error, "the archive cannot be read: %.200s", archive_fault(archive)));
    archive_read_free(archive);
    return make_links(unpacker, ok, error);
}

static bool take_from_folder(void *context, TreeEntry *entry, Error *error) {
    if (is_litter(entry->name)) {
        entry->descends = false;
        return true;
    }
    char target[PATH_MAX] = "";
    mode_t mode = entry->status.st_mode;
    Item item = {.path = entry->inside,
                 .mode = mode,
                 .size = S_ISREG(mode) ? (uint64_t)entry->status.st_size : 0,
                 .source = entry->path};
    item.target =
        S_ISLNK(mode) && readlink(entry->path, target, sizeof target - 1) > 0 ? target : NULL;
    return take_item(context, &item, error);
}

bool unpack_path(Unpacker *unpacker, const char *source, const char *name, Error *error) {
    struct stat found;
    if (stat(source, &found) != 0) {
        return refuse(error, "cannot read it: %s", strerror(errno));
    }
    if (S_ISDIR(found.st_mode)) {
        return make_links(unpacker, tree_walk(source, take_from_folder, unpacker, error), error);
    }
    if (S_ISREG(found.st_mode) && is_archive_name(name)) {
        return unpack_archive(unpacker, source, (Span){0}, error);
    }
    return take_item(
        unpacker,
        &(Item){
            .path = name, .mode = found.st_mode, .size = (uint64_t)found.st_size, .source = source},
        error);
}

bool unpack_bytes(Unpacker *unpacker, Span archive, Error *error) {
    return unpack_archive(unpacker, NULL, archive, error);
}
