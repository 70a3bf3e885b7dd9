#include "terminal/prompt.h"

#include "support/utf8.h"
#include "system/clock.h"
#include "system/file.h"
#include "terminal/charset.h"
#include "terminal/screen.h"
#include "terminal/signals.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Prompt *prompt_of(EditLine *editor) {
    Prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static char *label_of(EditLine *editor) {
    return prompt_of(editor)->label;
}

static bool begins_with(const char *word, Span typed) {
    for (size_t i = 0; i < typed.length; i++) {
        if (word[i] != (typed.start[i] == ' ' ? ':' : ascii_lower(typed.start[i]))) {
            return false;
        }
    }
    return true;
}

static size_t shared_length(const char *left, const char *right, size_t limit) {
    size_t length = 0;
    while (length < limit && left[length] && left[length] == right[length]) {
        length++;
    }
    return length;
}

static void list_completions(const char *const *words, size_t count) {
    Text list = {0};
    for (size_t i = 0; i < count; i++) {
        text_addf(&list, "%s%s", i > 0 ? "  " : "", words[i]);
    }
    Error ignored;
    putchar('\n');
    print_paragraph("", &list, &ignored);
}

/* Completes as much as all the matching words share. If that adds nothing, it lists them. */
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    const Prompt *prompt = prompt_of(editor);
    const LineInfo *line = el_line(editor);
    Span typed = {line->buffer, (size_t)(line->cursor - line->buffer)};
    const char *matches[MAX_COMPLETIONS];
    size_t count = 0;
    size_t shared = MAX_LINE;
    for (size_t i = 0; i < prompt->completion_count; i++) {
        if (begins_with(prompt->completions[i], typed)) {
            matches[count++] = prompt->completions[i];
            shared = shared_length(matches[0], prompt->completions[i], shared);
        }
    }
    if (count == 0) {
        return CC_REFRESH_BEEP;
    }
    if (shared == typed.length && count > 1) {
        list_completions(matches, count);
        return CC_REDISPLAY;
    }
    char addition[MAX_LINE];
    snprintf(addition, sizeof addition, "%.*s", (int)(shared - typed.length),
             matches[0] + typed.length);
    el_insertstr(editor, addition);
    return CC_REFRESH;
}

void prompt_open(Prompt *prompt) {
    *prompt = (Prompt){.is_person = isatty(STDIN_FILENO)};
    prompt->at_terminal = prompt->is_person && isatty(STDOUT_FILENO);
    prompt->history = prompt->at_terminal && charset_is_utf8() ? history_init() : NULL;
    prompt->editor = prompt->history ? el_init("underboss", stdin, stdout, stderr) : NULL;
    if (!prompt->editor) {
        return;
    }
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, 200);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, label_of);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    /* The narrow form of this call, el_set, leaks its copies of the two strings. */
    el_wset(prompt->editor, EL_ADDFN, L"complete", L"Complete a move", complete);
    el_set(prompt->editor, EL_BIND, "^I", "complete", NULL);
}

void prompt_close(Prompt *prompt) {
    if (prompt->editor) {
        el_end(prompt->editor);
    }
    if (prompt->history) {
        history_end(prompt->history);
    }
}

/* The readers below keep at most MAX_LINE bytes, but return the line's whole length. They return -1
 * at the end of input. */
static long read_edited(Prompt *prompt) {
    int count = 0;
    signals_guard_terminal();
    const char *line = el_gets(prompt->editor, &count);
    while (!line && count < 0 && errno == EINTR && !alarm_has_rung()) {
        putchar('\n');
        line = el_gets(prompt->editor, &count);
    }
    signals_release_terminal();
    if (!line) {
        putchar('\n');
        return -1;
    }
    snprintf(prompt->line, sizeof prompt->line, "%s", line);
    return (long)strcspn(line, "\n");
}

static long read_plain(Prompt *prompt) {
    if (prompt->is_person) {
        fputs(prompt->label, stderr);
    }
    return file_read_line(stdin, prompt->line, sizeof prompt->line);
}

static long read_in_time(Prompt *prompt) {
    long (*read)(Prompt *) = prompt->editor ? read_edited : read_plain;
    if (prompt->deadline == 0) {
        return read(prompt);
    }
    alarm_set((uint32_t)(1000 * fmax(0, prompt->deadline - clock_seconds())) + 1);
    long length = read(prompt);
    if (alarm_has_rung()) {
        clearerr(stdin);
        length = -1;
    }
    alarm_clear();
    return length;
}

static bool read_line(Prompt *prompt, const char *label, Span *line) {
    snprintf(prompt->label, sizeof prompt->label, "%s", label);
    utf8_make_safe(prompt->label); /* libedit crashes on a character that is cut short. */
    for (;;) {
        fflush(stdout);
        long length = read_in_time(prompt);
        if (length < 0) {
            return false;
        }
        if (length <= MAX_LINE) {
            prompt->line[length] = '\0';
            *line = span_trim(span_of(prompt->line));
            return true;
        }
        fprintf(stderr, "That line is too long: the limit is %d bytes.\n", MAX_LINE);
    }
}

bool prompt_read(Prompt *prompt, const char *label, Span *line) {
    bool got = read_line(prompt, label, line);
    if (got && prompt->editor && line->length > 0) {
        HistEvent event;
        history(prompt->history, &event, H_ENTER, prompt->line);
    }
    return got;
}

bool prompt_confirm(Prompt *prompt, const char *question, bool by_default) {
    char label[sizeof prompt->label];
    snprintf(label, sizeof label, "%s [%s] ", question, by_default ? "Y/n" : "y/N");
    Span answer;
    return read_line(prompt, label, &answer) &&
           (span_is(answer, "y") || span_is(answer, "yes") || (by_default && answer.length == 0));
}
