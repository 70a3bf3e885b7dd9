/* Writes the baseline's weights to standard output, as this machine's floats. */
#include "baseline/baseline.h"

#include <stdio.h>

int main(void) {
    static Rules rules;
    static Baseline baseline;
    rules_standard(&rules);
    baseline_train(&rules, &baseline, 1000000);
    return fwrite(&baseline, sizeof baseline, 1, stdout) == 1 ? 0 : 1;
}
