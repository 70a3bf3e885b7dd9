/* The balance report as JSON. */
#pragma once

#include "balance/report.h"
#include "balance/tuning.h"
#include "json/writer.h"

/* These write their keys into an object that is already open. */
void put_report(JsonWriter *json, const Report *report);
void put_tuning(JsonWriter *json, const Tuning *tuning);
