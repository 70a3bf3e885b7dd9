#include "views/explanation.h"

#include "coach/scenes.h"
#include "views/notation.h"

#include <math.h>

static bool put_scene(void *context, const Scene *scene) {
    JsonWriter *json = context;
    const KeyMoves *line = scene->line;
    put_object(json, NULL);
    put_string(json, "title", scene->title);
    put_string(json, "caption", scene->caption);
    put_string(json, "outcome", scene->outcome);
    put_moves(json, "moves", scene->table->rules, line ? line->moves : NULL, scene->move_count);
    if (line && line->has_lead) {
        put_real(json, "lead", (double)lroundf(line->lead * 10) / 10);
    } else {
        put_null(json, "lead");
    }
    put_bool(json, "wipe_out", line && line->is_wipe_out);
    put_end(json);
    return true;
}

static void put_stake(JsonWriter *json, Prize prize) {
    put_object(json, "stake");
    put_array(json, "mobs");
    if (prize.kind == PRIZE_GANG) {
        put_letter(json, NULL, (int)prize.index);
    } else if (prize.kind == PRIZE_FIGHTS || prize.kind == PRIZE_WEALTH) {
        put_letter(json, NULL, 0);
        put_letter(json, NULL, 1);
    }
    put_end(json);
    put_index(json, "city", prize.kind == PRIZE_CITY ? (int64_t)prize.index + 1 : -1);
    put_end(json);
}

void put_explanation(JsonWriter *json, const Record *record, unsigned count,
                     const Explanation *explanation) {
    put_string(json, "headline", explanation->headline.text);
    put_stake(json, explanation->headline.prize);
    put_array(json, "show");
    text_fail(&json->text, visit_scenes(record, count, explanation, put_scene, json));
    put_end(json);
}
