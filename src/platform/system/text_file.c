#include "system/text_file.h"

#include "support/utf8.h"
#include "system/file.h"

#include <string.h>

static bool convert(Text *text, const char *encoding, Error *error) {
    if (!encoding_is_known(encoding)) {
        return refuse(error, "this system cannot read %.40s: save the file as UTF-8", encoding);
    }
    Text converted = {0};
    bool valid = decode_text((Span){text->data, text->length}, encoding, &converted);
    text_free(text);
    *text = converted;
    return valid ? succeeded(text->status, error)
                 : refuse(error,
                          "the file is neither UTF-8 nor valid %.40s: save it as UTF-8, or name "
                          "its encoding with --encoding",
                          encoding);
}

/* Detects UTF-16 by its byte-order mark, or by the zero byte in a first character that is ASCII.
 * Returns the encoding's name, or null. */
static const char *utf16_of(const Text *text) {
    const uint8_t *start = (const uint8_t *)text_string(text);
    if (text->length < 2) {
        return NULL;
    }
    if ((start[0] == 0xFE && start[1] == 0xFF) || (!start[0] && start[1])) {
        return "UTF-16BE";
    }
    return (start[0] == 0xFF && start[1] == 0xFE) || (start[0] && !start[1]) ? "UTF-16LE" : NULL;
}

/* If no encoding was named, one valid multi-byte character is enough to treat the file as UTF-8. A
 * stray byte in it is then reported, where reading it as Windows-1252 would garble every accent. */
static bool is_utf8(const TextFile *file) {
    bool valid = true;
    for (const char *cursor = text_string(&file->text), *end = cursor + file->text.length;
         cursor < end;) {
        int32_t character = utf8_next(&cursor, end);
        if (character > 0x7F && !file->encoding) {
            return true;
        }
        valid = valid && character != UTF8_INVALID;
    }
    return valid;
}

static void drop_byte_order_marks(Text *text) {
    size_t marks = 0;
    while (strncmp(text_string(text) + marks, "\xEF\xBB\xBF", 3) == 0) {
        marks += 3;
    }
    if (marks > 0) {
        text->length -= marks;
        memmove(text->data, text->data + marks, text->length + 1);
    }
}

bool text_file_read(TextFile *file, size_t limit, Error *error) {
    if (!file_read(file->path, limit, &file->text, error)) {
        return false;
    }
    const char *encoding = utf16_of(&file->text);
    if (!encoding && !is_utf8(file)) {
        file->is_guessed = !file->encoding;
        encoding = file->encoding ? file->encoding : USUAL_ENCODING;
    }
    if (encoding && !convert(&file->text, encoding, error)) {
        file->is_guessed = false;
        return false;
    }
    drop_byte_order_marks(&file->text);
    return true;
}
