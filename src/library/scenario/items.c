#include "scenario/items.h"

#include "support/spelling.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)MAX_WEAPONS <= (int)MAX_ITEMS, "Items holds either kind");

typedef struct {
    Problems *problems;
    const char *const *standard;
    unsigned most;
    Items found;
} Reader;

/* An item's name becomes part of a move, such as eat:apple, so it must be easy to type and have no
 * spaces. */
static bool read_name(Problems *problems, const char *typed, const Field *field, char *name) {
    Span text = span_trim(span_of(typed));
    bool ok = text.length >= 1 && text.length < ITEM_NAME_SIZE;
    for (size_t i = 0; ok && i < text.length; i++) {
        name[i] = ascii_lower(text.start[i]);
        ok = (name[i] >= 'a' && name[i] <= 'z') || (i > 0 && strchr("0123456789_-", name[i]));
    }
    return ok || problem(problems,
                         "%s: '%.40s' cannot be typed as part of a move: use 1 to %d of a-z, 0-9, "
                         "_ and -, starting with a letter",
                         field->path, typed, ITEM_NAME_SIZE - 1);
}

static Item *find_item(Items *items, const char *name) {
    for (Item *item = items->items; item < items->items + items->count; item++) {
        if (strcmp(item->name, name) == 0) {
            return item;
        }
    }
    return NULL;
}

static int standard_index(const Reader *reader, const char *name) {
    for (int i = 0; reader->standard[i]; i++) {
        if (strcmp(reader->standard[i], name) == 0) {
            return i;
        }
    }
    return NEW_ITEM;
}

/* The standard name that `name` looks like a misspelling of, or null. */
static const char *likely_meant(const Reader *reader, const char *name) {
    Spelling spelling = {.typed = span_of(name)};
    for (const char *const *known = reader->standard; *known; known++) {
        spelling_offer(&spelling, *known);
    }
    return spelling_is_near(&spelling) ? spelling.nearest : NULL;
}

static void add_item(Reader *reader, const char *name, const Field *field) {
    Item *item = find_item(&reader->found, name);
    if (item && item->field.json) {
        problem(reader->problems, "%s: '%s' is named twice", field->path, name);
    } else if (!item && reader->found.count == reader->most) {
        problem(reader->problems, "%s: too many: the limit is %u", field->path, reader->most);
    } else {
        item = item ? item : &reader->found.items[reader->found.count++];
        *item = (Item){.standard = standard_index(reader, name), .field = *field};
        snprintf(item->name, sizeof item->name, "%s", name);
    }
}

static void remove_item(Reader *reader, const char *name, const Field *field) {
    Items *items = &reader->found;
    Item *item = find_item(items, name);
    if (!item) {
        const char *meant = likely_meant(reader, name);
        problem(reader->problems, "%s: there is no '%s' to remove%s%s%s", field->path, name,
                meant ? "; did you mean '" : "", meant ? meant : "", meant ? "'?" : "");
        return;
    }
    items->count--;
    memmove(item, item + 1, (size_t)(items->items + items->count - item) * sizeof *item);
}

/* Finds the "name" field. take_object has not yet normalised the keys, so this matches them
 * loosely. */
static Field name_in(const Field *object) {
    const char *key = NULL;
    for (void *cursor = NULL; (key = value_next_key(object->json, &cursor));) {
        if (keys_match(key, "name")) {
            return field_key(object, key);
        }
    }
    return field_key(object, "name");
}

static void change_item(Reader *reader, const char *name, const Field *change) {
    Field renaming = name_in(change);
    /* A new item needs at least two keys. A name with only one may be a misspelt standard name. */
    bool may_be_typo = standard_index(reader, name) == NEW_ITEM &&
                       value_key_count(change->json) == 1 && likely_meant(reader, name);
    if (renaming.json) {
        problem(reader->problems,
                "%s: here the key is the name; to rename, remove one with null and add another",
                renaming.path);
    } else if (may_be_typo) {
        problem(reader->problems,
                "%s: '%s' is new (or did you mean '%s'?), so it needs a price and what it does",
                change->path, name, likely_meant(reader, name));
    } else {
        add_item(reader, name, change);
    }
}

static void apply_changes(Reader *reader, const Field *changes, bool removals) {
    const char *typed = NULL;
    for (void *cursor = NULL; (typed = value_next_key(changes->json, &cursor));) {
        Field change = field_key(changes, typed);
        char name[ITEM_NAME_SIZE] = "";
        if (value_is(change.json, VALUE_NULL) == removals &&
            read_name(reader->problems, typed, &change, name)) {
            (removals ? remove_item : change_item)(reader, name, &change);
        }
    }
}

static void read_listed(Reader *reader, const Field *item) {
    if (!value_is(item->json, VALUE_OBJECT)) {
        expected(reader->problems, item, "an object with a name");
        return;
    }
    Field given = name_in(item);
    const char *typed = NULL;
    char name[ITEM_NAME_SIZE] = "";
    if (take_string(reader->problems, &given, &typed) &&
        read_name(reader->problems, typed, item, name)) {
        add_item(reader, name, item);
    }
}

Items read_items(Problems *problems, const Field *field, const char *const *standard,
                 unsigned most) {
    Reader reader = {.problems = problems, .standard = standard, .most = most};
    if (value_is(field->json, VALUE_ARRAY)) {
        for (size_t i = 0; i < value_length(field->json); i++) {
            Field item = field_item(field, i);
            read_listed(&reader, &item);
        }
    } else if (field->json && !value_is(field->json, VALUE_OBJECT)) {
        expected(problems, field, "a list, or an object of changes by name");
    } else {
        for (const char *const *name = standard; *name; name++) {
            add_item(&reader, *name, &(Field){0});
        }
        apply_changes(&reader, field,
                      /* Removals go first, so that they make room for additions wherever they are
                       * written. */
                      true);
        apply_changes(&reader, field, false);
    }
    return reader.found;
}
