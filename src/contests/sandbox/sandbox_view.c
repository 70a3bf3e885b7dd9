#include "sandbox/sandbox_view.h"

#include "sandbox/toolchains.h"
#include "support/span.h"
#include "system/own_path.h"
#include "system/tree.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const system_parts[] = {
    "usr",       "bin",           "sbin", "lib*", "etc/alternatives", "etc/ld.so.cache",
    "etc/java*", "etc/localtime", NULL};

/* A tool's prefix is the folder that it is installed under, such as ~/.pyenv/versions/3.12. The
 * sandbox gets only these parts of it, since a prefix may also be a whole home folder. */
static const char *const toolchain_parts[] = {"bin", "lib*", "include", "conf", "pyvenv.cfg", NULL};

/* The installed files that contain the computer player. They are hidden, so that no bot can use it.
 */
static const char *const engine_parts[] = {"bin/underboss",
                                           "lib*/libunderboss.*",
                                           "lib/*/libunderboss.*",
                                           "share/underboss/underboss.html",
                                           "lib*/python3*/*-packages/underboss",
                                           NULL};

typedef bool PathUser(View *view, const char *path, Error *error);

static bool use_matches(View *view, Span prefix, const char *const *parts, PathUser *use,
                        Error *error) {
    bool ok = true;
    for (; ok && *parts; parts++) {
        char pattern[PATH_MAX];
        glob_t found = {0};
        snprintf(pattern, sizeof pattern, "%.*s/%s", (int)prefix.length, prefix.start, *parts);
        bool has_any = glob(pattern, 0, NULL, &found) == 0;
        for (size_t i = 0; ok && has_any && i < found.gl_pathc; i++) {
            ok = use(view, found.gl_pathv[i], error);
        }
        globfree(&found);
    }
    return ok;
}

static bool is_shown(const View *view, const char *path) {
    for (Span rest = span_of(text_string(&view->shared)); rest.length > 0;) {
        Span folder = span_next_line(&rest);
        if (strncmp(path, folder.start, folder.length) == 0 &&
            (path[folder.length] == '/' || path[folder.length] == '\0')) {
            return true;
        }
    }
    return false;
}

/* bubblewrap would create the missing parent folders readable by root only, so we create them
 * first. */
static bool make_parents(View *view, const char *path, Error *error) {
    char parent[PATH_MAX];
    int length = (int)(strrchr(path, '/') - path);
    snprintf(parent, sizeof parent, "%.*s", length, path);
    return length == 0 || WORDS_ADD(&view->options, error, "--perms", "0755", "--dir", parent);
}

/* A symbolic link to something that the sandbox already has stays a link. If it were mounted, a
 * hidden file would be reachable through it under a second name. */
static bool show(View *view, const char *path, Error *error) {
    char real[PATH_MAX];
    if (is_shown(view, path) || !realpath(path, real)) {
        return true;
    }
    if (!make_parents(view, path, error)) {
        return false;
    }
    if (is_shown(view, real)) {
        return WORDS_ADD(&view->options, error, "--symlink", real, path);
    }
    text_addf(&view->shared, "%s\n", path);
    return WORDS_ADD(&view->options, error, "--ro-bind", path, path);
}

static bool hide(View *view, const char *path, Error *error) {
    char real[PATH_MAX];
    if (!realpath(path, real) || !is_shown(view, real)) {
        return true;
    }
    return is_folder(real) ? WORDS_ADD(&view->options, error, "--tmpfs", real, "--remount-ro", real)
                           : WORDS_ADD(&view->options, error, "--ro-bind", "/dev/null", real);
}

static bool show_toolchains(View *view, Span prefixes, Error *error) {
    bool ok = true;
    while (ok && prefixes.length > 0) {
        Span prefix = span_next_line(&prefixes);
        char bin[PATH_MAX];
        snprintf(bin, sizeof bin, "%.*s/bin", (int)prefix.length, prefix.start);
        if (prefix.length > 1 && bin[0] == '/' && strcmp(bin, "/usr/bin") != 0) {
            ok = is_shown(view, bin) || use_matches(view, prefix, toolchain_parts, show, error);
            text_addf(&view->path, "%s:", bin);
        }
    }
    text_add(&view->path, "/usr/local/bin:/usr/bin:/bin");
    return ok;
}

/* Only the folder of packages is shown, since the rest of that prefix holds the user's own data.
 * The prefix is added to `prefixes`, so that a copy of our engine in it gets hidden. */
static bool show_user_packages(View *view, Text *prefixes, Error *error) {
    Text folders = {0};
    find_user_packages(&folders);
    Span rest = span_of(text_string(&folders));
    Span base_line = span_next_line(&rest);
    Span packages_line = span_next_line(&rest);
    char base[PATH_MAX];
    char packages[PATH_MAX];
    snprintf(base, sizeof base, "%.*s", (int)base_line.length, base_line.start);
    snprintf(packages, sizeof packages, "%.*s", (int)packages_line.length, packages_line.start);
    text_free(&folders);
    if (packages[0] != '/' || !is_folder(packages)) {
        return true;
    }
    text_addf(prefixes, "%s\n", base);
    return show(view, packages, error) &&
           WORDS_ADD(&view->options, error, "--setenv", "PYTHONUSERBASE", base);
}

static bool hide_each(View *view, Span prefixes, Span secrets, Error *error) {
    bool ok = hide(view, own_path(), error);
    while (ok && prefixes.length > 0) {
        ok = use_matches(view, span_next_line(&prefixes), engine_parts, hide, error);
    }
    while (ok && secrets.length > 0) {
        Span secret = span_next_line(&secrets);
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", (int)secret.length, secret.start);
        ok = hide(view, path, error);
    }
    return ok;
}

bool plan_view(View *view, const char *kit, const char *secrets, Error *error) {
    Text prefixes = {0};
    find_toolchains(&prefixes);
    bool ok = use_matches(view, span_of(""), system_parts, show, error) &&
              show_toolchains(view, span_of(text_string(&prefixes)), error) &&
              show_user_packages(view, &prefixes, error);
    text_add(&prefixes, "/usr\n/usr/local\n");
    ok = ok && hide_each(view, span_of(text_string(&prefixes)), span_of(secrets), error) &&
         (*kit == '\0' || WORDS_ADD(&view->options, error, "--ro-bind", kit, KIT_INSIDE)) &&
         succeeded(prefixes.status, error) && succeeded(view->shared.status, error) &&
         succeeded(view->path.status, error);
    text_free(&prefixes);
    return ok;
}

void view_free(View *view) {
    text_free(&view->path);
    text_free(&view->shared);
}
