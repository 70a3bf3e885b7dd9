#include "submissions/fingerprint.h"

#include "sandbox/command.h"
#include "system/tree.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { HASH_BYTES = sizeof(Fingerprint) / 2 };

typedef crypto_generichash_state Hash;

static void hash_begin(Hash *hash) {
    crypto_generichash_init(hash, NULL, 0, HASH_BYTES);
}

static void hash_string(Hash *hash, const char *string) {
    crypto_generichash_update(hash, (const unsigned char *)string, strlen(string) + 1);
}

/* The length is hashed after the contents, so that two files cannot hash like one file with both.
 */
static void hash_file(Hash *hash, const char *path) {
    unsigned char chunk[1 << 16];
    unsigned long long length = 0;
    FILE *file = fopen(path, "rbe");
    for (size_t count = 0; file && (count = fread(chunk, 1, sizeof chunk, file)) > 0;
         length += count) {
        crypto_generichash_update(hash, chunk, count);
    }
    if (file) {
        fclose(file);
    }
    char digits[24];
    snprintf(digits, sizeof digits, "%020llu", length);
    hash_string(hash, digits);
}

static Fingerprint hash_end(Hash *hash) {
    unsigned char bytes[HASH_BYTES];
    Fingerprint fingerprint;
    crypto_generichash_final(hash, bytes, sizeof bytes);
    sodium_bin2hex(fingerprint.digits, sizeof fingerprint.digits, bytes, sizeof bytes);
    return fingerprint;
}

static bool hash_entry(void *hash, TreeEntry *entry, Error *error) {
    (void)error;
    if (S_ISREG(entry->status.st_mode)) {
        hash_string(hash, entry->inside);
        hash_file(hash, entry->path);
    }
    return true;
}

bool fingerprint_folder(const char *folder, Fingerprint *fingerprint, Error *error) {
    Hash hash;
    hash_begin(&hash);
    bool ok = tree_walk(folder, hash_entry, &hash, error);
    *fingerprint = hash_end(&hash);
    return ok;
}

Fingerprint fingerprint_file(const char *path) {
    Hash hash;
    hash_begin(&hash);
    hash_file(&hash, path);
    return hash_end(&hash);
}

Fingerprint fingerprint_command(const char *command) {
    Words words = {0};
    Error ignored;
    Hash hash;
    hash_begin(&hash);
    words_split(&words, command, &ignored);
    bool has_file = false;
    for (size_t i = words.count; i-- > 0;) {
        if ((i > 0 || !has_file) && is_ordinary_file(words.words[i])) {
            hash_file(&hash, words.words[i]);
            has_file = true;
        }
    }
    return hash_end(&hash);
}

Fingerprint fingerprint_strings(const char *const *strings) {
    Hash hash;
    hash_begin(&hash);
    for (; *strings; strings++) {
        hash_string(&hash, *strings);
    }
    return hash_end(&hash);
}
