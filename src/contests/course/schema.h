#pragma once

#include "store/schema.h"

extern const Schema course_schema;
