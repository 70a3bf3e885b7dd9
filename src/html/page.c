#include "html/page.h"

#include <sodium.h>
#include <string.h>

static const char style[] =
    ":root{color-scheme:light dark;"
    "--ink:#221c15;--paper:#faf6ec;--faint:#6d6455;--rule:#ddd3bd;--accent:#a3271f}"
    "@media(prefers-color-scheme:dark){:root{"
    "--ink:#efe6d2;--paper:#17151a;--faint:#a89f8d;--rule:#3a353f;--accent:#e8b44f}}"
    "body{font:16px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:72rem;margin:2rem auto;padding:0 1rem}"
    "h1,h2{font-family:Georgia,serif;font-weight:400}"
    "h1{border-bottom:4px double var(--accent)}h2{margin-top:2.2rem}"
    ".scroll{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th,td{padding:.3rem .7rem;border-bottom:1px solid var(--rule);"
    "text-align:right;white-space:nowrap}"
    "thead th,small,.note{color:var(--faint);font-weight:400}th[scope=row],.left{text-align:left}"
    "th[scope=row]{font-weight:500;max-width:20rem;overflow:hidden;text-overflow:ellipsis}"
    "th small{display:inline-block;min-width:2ch;margin-right:.4rem;text-align:right}"
    ".grid{font-size:.85rem}.grid .self{background:var(--rule)}"
    ".grid td,.grid th+th{text-align:center;padding:.2rem .1rem;min-width:1.6rem}"
    "svg{display:block}.mark{stroke:var(--faint);stroke-dasharray:2 2}"
    ".ours{stroke:var(--accent);fill:var(--accent)}.other{stroke:var(--faint);fill:var(--paper)}";

void html_text(Text *html, const char *text) {
    while (*text) {
        size_t plain = strcspn(text, "&<>\"'");
        text_add_bytes(html, text, plain);
        text += plain;
        if (*text) {
            text_addf(html, "&#%d;", *text++);
        }
    }
}

void html_element(Text *html, const char *tag, const char *text) {
    text_addf(html, "<%s>", tag);
    html_text(html, text);
    text_addf(html, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void html_base64(Text *html, Span bytes) {
    size_t size = sodium_base64_encoded_len(bytes.length, sodium_base64_VARIANT_ORIGINAL);
    char *digits = text_extend(html, size - 1); /* A text has room for its terminator. */
    if (digits) {
        sodium_bin2base64(digits, size, (const unsigned char *)bytes.start, bytes.length,
                          sodium_base64_VARIANT_ORIGINAL);
    }
}

void html_data(Text *html, const char *id, Span bytes) {
    text_addf(html, "<script type=\"text/plain\" id=\"%s\">", id);
    html_base64(html, bytes);
    text_add(html, "</script>\n");
}

void html_begin(Text *html, const char *title) {
    text_add(html, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                   "style-src 'unsafe-inline'\">\n");
    html_element(html, "title", title);
    text_addf(html, "<style>%s</style>\n<main>\n", style);
    html_element(html, "h1", title);
}

void html_end(Text *html) {
    text_add(html, "</main>\n</html>\n");
}

enum { CHART_WIDTH = 300, CHART_HEIGHT = 24, CHART_INSET = 6 };

static double place(Axis axis, double value) {
    double share = axis.high > axis.low ? (value - axis.low) / (axis.high - axis.low) : 0.5;
    return CHART_INSET + (CHART_WIDTH - 2 * CHART_INSET) * (share < 0 ? 0 : share > 1 ? 1 : share);
}

static void draw_interval(Text *html, Axis axis, Interval interval, const char *class_name, int y) {
    text_addf(html,
              "<g class=\"%s\" stroke-width=\"2\"><path d=\"M%.1f %dH%.1f\"/><circle cx=\"%.1f\" "
              "cy=\"%d\" r=\"3.5\"/></g>",
              class_name, place(axis, interval.low), y, place(axis, interval.high),
              place(axis, interval.value), y);
}

void html_interval(Text *html, Axis axis, Interval interval, const Interval *other) {
    text_addf(html,
              "<svg width=\"%d\" height=\"%d\" aria-hidden=\"true\"><path class=\"mark\" d=\"M%.1f "
              "0V%d\"/>",
              CHART_WIDTH, CHART_HEIGHT, place(axis, axis.mark), CHART_HEIGHT);
    draw_interval(html, axis, interval, "ours", other ? CHART_HEIGHT / 4 : CHART_HEIGHT / 2);
    if (other) {
        draw_interval(html, axis, *other, "other", CHART_HEIGHT * 3 / 4);
    }
    text_add(html, "</svg>");
}
