#include "terminal/show.h"

#include "coach/scenes.h"
#include "terminal/screen.h"
#include "words/board.h"

typedef struct {
    Prompt *prompt;
    unsigned shown;
    bool was_stopped;
    bool ok;
    Error *error;
} Slides;

static void write_caption(const Scene *scene, Text *text) {
    text_addf(text, "%s%s%s", scene->caption, scene->outcome ? " " : "",
              scene->outcome ? scene->outcome : "");
}

static bool show_scene(void *context, const Scene *scene) {
    Slides *slides = context;
    Span answer = {0};
    if (slides->shown++ > 0 &&
        (!prompt_read(slides->prompt, "Enter shows more, and q stops> ", &answer) ||
         answer.length > 0)) {
        slides->was_stopped = true;
        return false;
    }
    Text text = {0};
    Text caption = {0};
    text_add(&text, "\n");
    write_board(scene->table, scene->title, BOARD_PLAIN, &text);
    text_addf(&caption, "%s. ", scene->title);
    write_caption(scene, &caption);
    add_paragraph(&text, BOLD, &caption);
    slides->ok = print_text(&text, slides->error);
    return slides->ok;
}

bool show_scenes(const Record *record, unsigned count, const Explanation *explanation,
                 Prompt *prompt, bool *is_whole, Error *error) {
    Slides slides = {.prompt = prompt, .ok = true, .error = error};
    ub_status status = visit_scenes(record, count, explanation, show_scene, &slides);
    if (is_whole) {
        *is_whole = !slides.was_stopped;
    }
    return succeeded(status, error) && slides.ok;
}

typedef struct {
    const char *indent;
    const KeyMoves *line; /* Of the last caption. */
    Text *text;
} Captions;

static bool add_caption(void *context, const Scene *scene) {
    Captions *captions = context;
    if (!scene->line) {
        return true; /* The headline has said what is at stake. */
    }
    if (scene->line != captions->line) {
        text_addf(captions->text, "%s" DIM "%s:" PLAIN "\n", captions->indent, scene->title);
    }
    captions->line = scene->line;
    Text caption = {0};
    write_caption(scene, &caption);
    text_addf(captions->text, "%s  ", captions->indent);
    add_paragraph(captions->text, "", &caption);
    return true;
}

void write_captions(const Record *record, unsigned count, const Explanation *explanation,
                    const char *indent, Text *text) {
    Captions captions = {.indent = indent, .text = text};
    text_fail(text, visit_scenes(record, count, explanation, add_caption, &captions));
}
