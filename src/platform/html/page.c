#include "html/page.h"

#include <string.h>

static const char style[] =
    ":root{color-scheme:light dark;"
    "--ink:#221c15;--paper:#faf6ec;--faint:#6d6455;--rule:#ddd3bd;--accent:#a3271f}"
    "@media(prefers-color-scheme:dark){:root{"
    "--ink:#efe6d2;--paper:#17151a;--faint:#a89f8d;--rule:#3a353f;--accent:#e8b44f}}"
    "body{font:16px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:72rem;margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}"
    "h1,h2{font-family:Georgia,serif;font-weight:400}"
    "h1{border-bottom:4px double var(--accent)}h2{margin-top:2.2rem}"
    ".scroll{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th,td{padding:.3rem .7rem;border-bottom:1px solid var(--rule);"
    "text-align:right;white-space:nowrap}"
    "thead th,small,.note{color:var(--faint);font-weight:400}th[scope=row],.left{text-align:left}"
    "th[scope=row]{font-weight:500}th[scope=row] bdi{display:inline-block;white-space:normal;"
    "width:max-content;max-width:min(18rem,32vw);overflow-wrap:anywhere;vertical-align:top}"
    "th small{display:inline-block;min-width:2ch;margin-right:.4rem;text-align:right}"
    "a{color:inherit}pre{white-space:pre-wrap;overflow-wrap:anywhere;font-size:.85rem;text-align:"
    "left}"
    "pre.ending{display:flex;flex-direction:column-reverse;max-height:18rem;overflow:auto;"
    "border-left:3px solid var(--accent);padding-left:.7rem}"
    "li{margin:.4rem 0}td.words{white-space:normal;text-align:left}"
    ".scroll.tall{max-height:92vh;overflow:auto;margin-bottom:1rem}"
    ".grid{font-size:.85rem;border-collapse:separate;border-spacing:0}"
    ".grid .self{background:var(--rule)}.grid td{text-align:center;padding:0;min-width:1.7rem}"
    ".grid td a{display:block;padding:.3rem 0;text-decoration:none}"
    ".grid td a:hover,.grid td a:focus{outline:2px solid var(--accent)}"
    ".grid th{position:sticky;background:var(--paper)}.grid thead th{top:0;z-index:2;"
    "vertical-align:bottom;padding:.3rem .1rem}.grid th:first-child{left:0;z-index:1}"
    ".grid thead th:first-child{z-index:3}.grid thead bdi{display:inline-block;max-height:9rem;"
    "writing-mode:vertical-rl;rotate:180deg;white-space:normal;text-align:left;line-height:1.1;"
    "overflow-wrap:anywhere}"
    "@media screen and (max-width:30rem){.wide{display:none}th,td{padding-inline:.35rem}}"
    "@media print{body{margin:0;padding:0;font-size:9pt}.scroll,.scroll.tall{overflow:visible;"
    "max-height:none}td{print-color-adjust:exact}td>svg{width:100%}h2{break-after:avoid}"
    "tr,.grid{break-inside:avoid}th,td{padding-block:2pt}.grid{font-size:6pt;table-layout:fixed;"
    "width:100%}"
    ".grid th{position:static}.grid td{min-width:0}.grid th:first-child{width:32mm;padding:0}"
    ".grid th[scope=row] bdi{max-width:26mm}.grid thead "
    "bdi{max-height:60mm;max-width:100%}.screen-only{display:none}}"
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

void html_row_heading(Text *html, unsigned rank, const char *name) {
    text_addf(html, "<tr><th scope=\"row\"><small>%u</small>", rank);
    html_element(html, "bdi", name);
    text_add(html, "</th>");
}

/* This is our own code so that the Python wheels need no further library on five systems. */
void html_base64(Text *html, Span bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *next = text_extend(html, (bytes.length + 2) / 3 * 4);
    for (size_t start = 0; next && start < bytes.length; start += 3) {
        size_t count = bytes.length - start < 3 ? bytes.length - start : 3;
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (uint32_t)(unsigned char)bytes.start[start + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            *next++ = (char)(i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
}

void html_data(Text *html, const char *id, Span bytes) {
    text_addf(html, "<script type=\"text/plain\" id=\"%s\">", id);
    html_base64(html, bytes);
    text_add(html, "</script>\n");
}

void html_begin_allowing(Text *html, const char *title, const char *more_policy) {
    text_addf(html,
              "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\"" PLAIN_POLICY "%s\">\n",
              more_policy);
    html_element(html, "title", title);
    text_addf(html, "<style>%s</style>\n<main>\n", style);
    html_element(html, "h1", title);
}

void html_begin(Text *html, const char *title) {
    html_begin_allowing(html, title, "");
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
              "<svg viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\" aria-hidden=\"true\"><path "
              "class=\"mark\" d=\"M%.1f "
              "0V%d\"/>",
              CHART_WIDTH, CHART_HEIGHT, CHART_WIDTH, CHART_HEIGHT, place(axis, axis.mark),
              CHART_HEIGHT);
    draw_interval(html, axis, interval, "ours", other ? CHART_HEIGHT / 4 : CHART_HEIGHT / 2);
    if (other) {
        draw_interval(html, axis, *other, "other", CHART_HEIGHT * 3 / 4);
    }
    text_add(html, "</svg>");
}
