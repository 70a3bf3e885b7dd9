/* The files that anyone may fetch: the pages themselves, the editor, the game and the wheels. */
#include "computer/weights.h"
#include "html/assets.h"
#include "html/game_page.h"
#include "site/visit.h"
#include "support/embedded.h"

#include <string.h>

#define HTML "text/html; charset=utf-8"

/* The game's page has its scripts and styles inline. This is its own policy, and what it takes to
 * fetch it. */
static void allow_game(const Visit *visit) {
    exchange_set_header(visit->exchange, "Content-Security-Policy",
                        "default-src 'none'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; "
                        "style-src 'self' 'unsafe-inline'; worker-src blob:; img-src 'self' data:; "
                        "font-src 'self' data:; connect-src 'self'; base-uri 'none'; "
                        "form-action 'none'; frame-ancestors 'none'");
}

bool send_page_file(const Visit *visit, Error *error) {
    const char *path = exchange_path(visit->exchange);
    bool is_games = strcmp(path, "/games") == 0;
    const char *name = strcmp(path, "/") == 0 ? "course/index.html"
                       : is_games             ? "course/games.html"
                                              : path + 1;
    Span file = web_asset(name);
    const char *media_type = media_type_of(name);
    /* A page's links work only from the two addresses above. */
    bool is_elsewhere = name == path + 1 && span_is(extension_of(name), "html");
    if (!file.start || !media_type || is_elsewhere) {
        return fail(error, ERROR_MISSING, "there is nothing at '%.80s'", path);
    }
    if (is_games) {
        allow_game(visit);
    }
    exchange_answer(visit->exchange, STATUS_OK, media_type, file);
    return true;
}

extern const EmbeddedFile editor_files[];

bool has_editor(void) {
    return editor_files->name != NULL;
}

bool send_editor_file(const Visit *visit, Error *error) {
    for (const EmbeddedFile *file = editor_files; file->name; file++) {
        if (span_is(visit->file, strrchr(file->name, '/') + 1)) {
            exchange_answer(visit->exchange, STATUS_OK, media_type_of(file->name),
                            (Span){(const char *)file->bytes, file->size});
            return true;
        }
    }
    return fail(error, ERROR_MISSING, "the editor has no file '%.*s'", SPAN_QUOTE(visit->file));
}

bool send_game(const Visit *visit, Error *error) {
    const Rules *rules = &visit->course->settings.rules;
    Text *html = &visit->state->game_page;
    if (!game_page_is_built()) {
        return fail(error, ERROR_MISSING, "this server was built without the game's page");
    }
    if (html->length == 0) {
        Text weights = {0};
        write_weights_for(rules, QUICK, NULL, (Progress){0}, &weights);
        text_fail(html, weights.status);
        write_game_page(rules, (Span){weights.data, weights.length}, html);
        text_free(&weights);
    }
    if (!succeeded(html->status, error)) {
        return false;
    }
    allow_game(visit);
    exchange_answer(visit->exchange, STATUS_OK, HTML, (Span){html->data, html->length});
    return true;
}

/* pip's --find-links reads this page. */
bool list_wheels(const Visit *visit, Error *error) {
    const Wheels *wheels = &visit->state->wheels;
    Text html = {0};
    text_add(&html, "<!doctype html>\n<title>Wheels</title>\n");
    for (unsigned i = 0; i < wheels->count; i++) {
        const char *name = wheels->items[i].name.text;
        text_addf(&html, "<p><a href=\"%s\">%s</a></p>\n", name, name);
    }
    bool ok = succeeded(html.status, error);
    if (ok) {
        exchange_answer(visit->exchange, STATUS_OK, HTML, (Span){html.data, html.length});
    }
    text_free(&html);
    return ok;
}

bool send_wheel(const Visit *visit, Error *error) {
    const Wheels *wheels = &visit->state->wheels;
    for (unsigned i = 0; i < wheels->count; i++) {
        const Text *bytes = &wheels->items[i].bytes;
        if (span_is(visit->file, wheels->items[i].name.text)) {
            answer_download(visit, wheels->items[i].name.text,
                            (Span){text_string(bytes), bytes->length});
            return true;
        }
    }
    return fail(error, ERROR_MISSING, "there is no wheel '%.*s'", SPAN_QUOTE(visit->file));
}
