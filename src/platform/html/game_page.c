/* The one-file page is web/index.html, with each style sheet, icon and script copied inline. */
#include "html/game_page.h"

#include "game/rules_hash.h"
#include "html/assets.h"
#include "html/page.h"
#include "scenario/write.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define GAME_POLICY                                                                                \
    "; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; img-src data:; font-src "  \
    "data:"

bool game_page_is_built(void) {
    return bundled_asset("underboss.wasm").start != NULL;
}

bool game_page_check(Error *error) {
    return game_page_is_built() ||
           refuse(error, "this program was built without WebAssembly. Run ./dev build; or install "
                         "clang, lld, wasi-libc, libclang-rt-dev-wasm32 and esbuild, and build "
                         "again with -DUNDERBOSS_PAGE=ON");
}

static void add_data_url(Text *html, const char *media_type, Span bytes) {
    text_addf(html, "data:%s;base64,", media_type);
    html_base64(html, bytes);
}

static void add_style_sheet(Text *html, const char *name, const char *media) {
    const char *sheet = web_asset(name).start;
    const char *font = strstr(sheet, FONT_ASSET);
    text_addf(html, "<style class=\"game\" media=\"%s\">\n", media);
    if (font) {
        text_add_bytes(html, sheet, (size_t)(font - sheet));
        add_data_url(html, "font/otf", web_asset(FONT_ASSET));
        sheet = font + strlen(FONT_ASSET);
    }
    text_addf(html, "%s</style>\n", sheet);
}

static void add_links(Text *html, const char *media) {
    char name[64];
    for (const char *link = web_asset("index.html").start; (link = strstr(link, "<link")); link++) {
        if (sscanf(link, "<link rel=\"stylesheet\" href=\"%63[^\"]", name) == 1) {
            add_style_sheet(html, name, media);
        } else if (sscanf(link, "<link rel=\"icon\" href=\"%63[^\"]", name) == 1) {
            text_add(html, "<link rel=\"icon\" href=\"");
            add_data_url(html, "image/svg+xml", web_asset(name));
            text_add(html, "\">\n");
        }
    }
}

/* Copies the part of index.html from the first `start` up to the next `end`. */
static void add_from_index(Text *html, const char *start, const char *end) {
    const char *part = strstr(web_asset("index.html").start, start);
    text_add_bytes(html, part, (size_t)(strstr(part, end) - part));
}

/* The first pages named their storage after rules_hash under rules version 1. These ids are the
 * same, so that those matches still open. */
uint64_t game_page_storage_id(const Rules *rules) {
    Rules unversioned = *rules;
    unversioned.version = 1;
    return rules_are_standard(rules) ? UINT64_C(0x57d30af518b87ad3) : rules_hash(&unversioned);
}

static void add_scripts(Text *html, const Rules *rules, Span weights, const char *script) {
    Text scenario = {0};
    write_scenario(rules, &scenario);
    text_fail(html, scenario.status);
    html_data(html, "scenario", span_of(text_string(&scenario)));
    text_free(&scenario);
    char id[17];
    snprintf(id, sizeof id, "%016" PRIx64, game_page_storage_id(rules));
    html_data(html, "storage-id", span_of(id));
    html_data(html, "weights", weights);
    html_data(html, "module", bundled_asset("underboss.wasm"));
    html_data(html, "worker", bundled_asset("worker.js"));
    text_addf(html, "<script>%s</script>\n", bundled_asset(script).start);
}

void write_game_page(const Rules *rules, Span weights, Text *html) {
    add_from_index(html, "<!doctype", "<link");
    text_add(html,
             "<meta http-equiv=\"Content-Security-Policy\" content=\"" PLAIN_POLICY GAME_POLICY
             "\">\n");
    add_links(html, "all");
    add_from_index(html, "</head>", "</body>");
    add_scripts(html, rules, weights, "main.js");
    text_add(html, "</body>\n</html>\n");
}

void begin_report_with_games(Text *html, const char *title) {
    html_begin_allowing(html, title, game_page_is_built() ? GAME_POLICY : "");
}

/* The page holds both the report and the game. Its script shows one at a time, and switches their
 * style sheets. */
void end_report_with_games(Text *html, const Rules *rules, Span weights, Span games) {
    text_add(html, "</main>\n<div id=\"game\" hidden>\n");
    add_links(html, "not all");
    add_from_index(html, "<main", "</body>");
    text_add(html, "</div>\n");
    html_data(html, "games", games);
    add_scripts(html, rules, weights, "report.js");
    text_add(html, "</html>\n");
}
