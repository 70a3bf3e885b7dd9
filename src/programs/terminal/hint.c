#include "terminal/hint.h"

#include "terminal/advice.h"
#include "terminal/progress.h"
#include "terminal/screen.h"
#include "terminal/show.h"

static bool find(Computer *computer, const Record *record, ShownHint *shown, Error *error) {
    if (!prepare_in_view(computer, record->rules, error)) {
        return false;
    }
    Coach coach = coach_for_hints(computer);
    Table table;
    ProgressBar bar;
    progress_wait(&bar, "Working out a hint...");
    text_fail(&shown->reason, record_table(record, record->move_count, &table));
    if (shown->reason.status == UB_OK) {
        shown->hint = find_hint(&coach, &table, &shown->reason);
    }
    progress_finish(&bar);
    table_free(&table);
    shown->is_found = succeeded(shown->reason.status, error);
    return shown->is_found;
}

bool print_hint(Computer *computer, const Record *record, const char *footnote, ShownHint *shown,
                Error *error) {
    if (!shown->is_found && !find(computer, record, shown, error)) {
        return false;
    }
    Text headline = {0};
    Text text = {0};
    text_addf(&headline, "Hint: %s", shown->hint.explanation.headline.text);
    add_paragraph(&text, "", &headline);
    if (footnote) {
        text_addf(&text, DIM "%s" PLAIN "\n", footnote);
    }
    return print_text(&text, error);
}

bool print_hint_details(const Record *record, const ShownHint *shown, Error *error) {
    Text text = {0};
    write_captions(record, record->move_count, &shown->hint.explanation, "", &text);
    text_add(&text, DIM "Details:" PLAIN "\n  ");
    add_wrapped(&text, text_string(&shown->reason));
    return print_text(&text, error);
}
