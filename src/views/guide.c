#include "views/guide.h"

#include "words/guide.h"
#include "json/build.h"

static void add_part(void *context, GuidePart part, const char *name, const char *words) {
    static const char *const parts[] = {"heading", "paragraph", "term"};
    json_t **list = context;
    *list = with_item(*list,
                      json_pack("{ss ss ss}", "part", parts[part], "name", name, "words", words));
}

json_t *guide_json(const Rules *rules) {
    json_t *list = json_array();
    if (guide_read(rules, add_part, &list) != UB_OK) {
        json_decref(list);
        return NULL;
    }
    return json_pack("{so}", "guide", list);
}
