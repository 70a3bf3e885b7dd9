#include "submissions/litter.h"

#include "support/span.h"

#include <string.h>

/* The limit keeps the check of each path quick. Further virtual environments count as ordinary
 * folders. */
enum { MAX_VENVS = 64 };

static bool is_litter_name(Span name) {
    static const char *const names[] = {"__MACOSX",    ".DS_Store",
                                        "Thumbs.db",   "desktop.ini",
                                        ".git",        ".svn",
                                        ".idea",       ".vscode",
                                        ".vs",         ".history",
                                        ".settings",   ".cache",
                                        "__pycache__", ".ipynb_checkpoints",
                                        ".mypy_cache", ".pytest_cache",
                                        ".ruff_cache", ".venv",
                                        "venv",        NULL};
    return span_is_any(name, names) || (name.length > 1 && (strncmp(name.start, "._", 2) == 0 ||
                                                            strncmp(name.start, ".#", 2) == 0 ||
                                                            name.start[name.length - 1] == '~'));
}

bool is_litter(const char *name) {
    return is_litter_name(span_of(name));
}

static Span first_part(const char *path) {
    return (Span){path, strcspn(path, "/")};
}

void venvs_note(Venvs *venvs, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (strcmp(name, VENV_MARKER) == 0 && venvs->count < MAX_VENVS) {
        text_add_bytes(&venvs->paths, path, (size_t)(name - path));
        text_add_bytes(&venvs->paths, "", 1);
        venvs->count += venvs->paths.status == UB_OK;
    }
}

/* Only what the venv tool made is litter. After `python -m venv .` the bot is in the same folder.
 */
static bool is_part_of_venv(const char *path, const Venvs *venvs) {
    static const char *const parts[] = {"bin",          "scripts", "lib",       "lib64",
                                        "include",      "share",   "etc",       ".gitignore",
                                        "CACHEDIR.TAG", ".lock",   VENV_MARKER, NULL};
    const char *venv = venvs->paths.data;
    for (unsigned i = 0; i < venvs->count; i++, venv += strlen(venv) + 1) {
        if (strncmp(path, venv, strlen(venv)) == 0 &&
            span_is_any(first_part(path + strlen(venv)), parts)) {
            return true;
        }
    }
    return false;
}

bool is_litter_path(const char *path, const Venvs *venvs) {
    for (const char *rest = path; *rest;) {
        Span part = first_part(rest);
        if (is_litter_name(part)) {
            return true;
        }
        rest += part.length + (rest[part.length] == '/');
    }
    return is_part_of_venv(path, venvs);
}

bool is_venv(const char *path, const Venvs *venvs) {
    const char *venv = venvs->paths.data;
    for (unsigned i = 0; i < venvs->count; i++, venv += strlen(venv) + 1) {
        if (strlen(venv) == strlen(path) + 1 && strncmp(path, venv, strlen(path)) == 0) {
            return true;
        }
    }
    return false;
}
