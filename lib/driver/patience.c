#include "driver/patience.h"

#include "driver/family.h"

#define TICKS_PER_LOOK 5 /* a look reads all of /proc */

/* A process that used no processor at all is stuck, so the whole tick counts. */
bool patience_tick(struct patience *patience, uint64_t processor_ms)
{
    uint64_t used = processor_ms - patience->processor_ms;

    patience->processor_ms = processor_ms;
    patience->spent_ms += used && used < PATIENCE_TICK_MS ? used : PATIENCE_TICK_MS;
    return patience->spent_ms >= PATIENCE_MS;
}

void patience_renew(struct patience *patience)
{
    patience->spent_ms = 0;
}

bool stall_tick(struct stall *stall, int process_id)
{
    if (stall->ticks++ % TICKS_PER_LOOK)
        return false;
    uint64_t used = family_processor_ms(process_id);
    bool is_idle = used && used == stall->processor_ms;

    stall->idle_ticks = is_idle ? stall->idle_ticks + TICKS_PER_LOOK : 0;
    stall->processor_ms = used;
    return stall->idle_ticks * PATIENCE_TICK_MS >= STALL_MS;
}
