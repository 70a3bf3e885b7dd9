/* The `page` command. */
#include "cli/inputs.h"
#include "cli/run.h"
#include "computer/weights.h"
#include "html/game_page.h"
#include "system/threads.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <unistd.h>

bool run_page(const Args *args, Error *error) {
    Rules rules;
    if (!read_rules(args, &rules, error) || !game_page_check(error)) {
        return false;
    }
    if (isatty(STDOUT_FILENO)) {
        return fail(error, ERROR_USAGE,
                    "the page is over a megabyte, so send it to a file: page > underboss.html");
    }
    ThreadRunner threads = thread_runner(core_count());
    ProgressBar bar;
    Text weights = {0};
    write_weights_for(&rules, THOROUGH, &threads.runner, progress_start(&bar, "Training", 0),
                      &weights);
    progress_finish(&bar);
    Text html = {.status = weights.status};
    write_game_page(&rules, (Span){weights.data, weights.length}, &html);
    text_free(&weights);
    return print_text(&html, error);
}
