#include "system/stamp.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

Stamp stamp_of(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0) {
        return (Stamp){0};
    }
    return (Stamp){.exists = true,
                   .device = (uint64_t)found.st_dev,
                   .inode = found.st_ino,
                   .size = (uint64_t)found.st_size,
                   .modified = (int64_t)found.st_mtim.tv_sec * 1000000000 + found.st_mtim.tv_nsec};
}

bool stamps_same_file(Stamp left, Stamp right) {
    return left.exists == right.exists && left.device == right.device && left.inode == right.inode;
}

bool stamps_equal(Stamp left, Stamp right) {
    return stamps_same_file(left, right) && left.size == right.size &&
           left.modified == right.modified;
}
