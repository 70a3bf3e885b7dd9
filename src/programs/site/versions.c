/* The routes for a student's versions. */
#include "course/versions.h"
#include "site/visit.h"

#include <string.h>

static bool answer_version(const Visit *visit, Status status, uint32_t number, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_number(&json, "version", number);
    return answer_json(visit, status, &json, true, error);
}

bool take_upload(const Visit *visit, Error *error) {
    Text name = {0};
    exchange_parameter(visit->exchange, "file", &name);
    Upload upload = {.file_name = text_string(&name)};
    uint32_t number = 0;
    bool has_name = name.length > 0 && strlen(upload.file_name) == name.length;
    bool ok = (has_name || fail(error, ERROR_MALFORMED, "give the file's name, as ?file=bot.py")) &&
              exchange_body(visit->exchange, &upload.bytes, error);
    ok = ok && version_add(visit->course, visit->student, &upload, &number, error) &&
         answer_version(visit, STATUS_CREATED, number, error);
    text_free(&name);
    return ok;
}

bool choose_version(const Visit *visit, Error *error) {
    return version_choose(visit->course, visit->student, visit->number, error) &&
           answer_version(visit, STATUS_OK, visit->number, error);
}

bool send_version(const Visit *visit, Error *error) {
    uint32_t version = 0;
    VersionFile file = {0};
    bool ok = version_find(visit->course, visit->student, visit->number, &version, error) &&
              version_read_file(visit->course, version, &file, error);
    if (ok) {
        answer_download(visit, file.name.text, (Span){file.bytes.data, file.bytes.length});
    }
    text_free(&file.bytes);
    return ok;
}
